// A link may carry a seat. The household takes it, and it is taken out of the address, which people share.
import { useEffect } from "preact/hooks";
import { isTemporary } from "../../kit/api";
import { takeSeats } from "../../kit/household/tables";
import { address, navigate } from "../../kit/navigation";
import { say } from "../../kit/say";
import { MessagePage, Waiting } from "../../kit/ui/message-page";
import { errorOf, useReply } from "../../kit/use-service";

export function SeatLink({ id, tokens }: { id: string; tokens: readonly string[] }) {
  const { reply } = useReply(() => takeSeats(id, tokens), [id, tokens.join()]);
  const error = errorOf(reply);
  useEffect(() => {
    if (reply?.ok) navigate(address.peek().pathname, { replace: true });
  }, [reply]);
  if (!error) return <Waiting />;
  return (
    <MessagePage
      title={say(isTemporary(error) ? "app.trying" : "app.broken")}
      text={error.message}
    />
  );
}
