// What the marks on this board do.
import type { ComponentChildren } from "preact";
import { Token } from "../kit/ui/token";
import { MarkShape } from "./drawing/marks";
import { Pile, Wall } from "./drawing/stacks";
import { say } from "./say";
import type { Rules } from "./shapes";

export function Swatch({ children }: { children: ComponentChildren }) {
  return (
    <svg class="ludo-swatch" viewBox="-0.55 -0.55 1.1 1.1" aria-hidden="true">
      {children}
    </svg>
  );
}

const marksOn = { "globes-stars": ["globe", "star"], "safe-squares": ["safe"], plain: [] } as const;

export function Legend({ rules }: { rules: Rules }) {
  return (
    <ul class="ludo-legend" aria-label={say("ludo.legend.title")}>
      {marksOn[rules.board].map((mark) => (
        <li key={mark}>
          <Swatch>
            <rect class={`ludo-tile ${mark}`} x="-0.5" y="-0.5" width="1" height="1" rx="0.12" />
            <MarkShape mark={mark} />
          </Swatch>
          <span class="unseen">{say("ludo.legend.name", { mark })}</span>
          {say("ludo.legend.does", { mark })}
        </li>
      ))}
      {rules.teams && (
        <li>
          <Token colour="red" />
          <Token colour="yellow" />
          <span aria-hidden="true">{say("ludo.legend.against")}</span>
          <span class="unseen">{say("ludo.legend.teams")}</span>
          <Token colour="green" />
          <Token colour="blue" />
        </li>
      )}
      {!rules.teams && (rules.blocks || rules.pairs_protected) && (
        <li>
          <Swatch>
            {rules.blocks && <Wall colour="blue" />}
            <Pile colour="blue" count={2} spot={{ x: 0, y: 0, radius: 0.4 }} />
          </Swatch>
          <span class="unseen">{say("ludo.legend.name", { mark: "pair" })}</span>
          {say("ludo.legend.does", { mark: rules.blocks ? "block" : "pair" })}
        </li>
      )}
    </ul>
  );
}
