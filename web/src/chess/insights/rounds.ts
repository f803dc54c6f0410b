import { address, navigate } from "../../kit/navigation";

/** A round of exercises is at its page's address with a fragment. This goes to the page itself. */
export function leaveRound(): void {
  const { pathname, search } = address.peek();
  navigate(pathname + search, { replace: true });
}
