// What the marks on this board do.
import type { ComponentChildren } from "preact";
import { Token } from "../kit/ui/token";
import { Gate } from "./drawing/gate";
import { MarkShape } from "./drawing/marks";
import { Huddle, Wall } from "./drawing/stacks";
import { say } from "./say";
import type { Rules } from "./shapes";
import { Track } from "./track";

export function Swatch({ children }: { children: ComponentChildren }) {
  return (
    <svg class="ludo-swatch" viewBox="-0.55 -0.55 1.1 1.1" aria-hidden="true">
      {children}
    </svg>
  );
}

const marksOn = { "globes-stars": ["globe", "star"], "safe-squares": ["safe"], plain: [] } as const;

function Teams({ rules }: { rules: Rules }) {
  const { teams, arms } = new Track(rules);
  return (
    <li>
      <span class="unseen">{say("ludo.legend.teams", { arms })}</span>
      {teams.map((team, index) => [
        index > 0 && (
          <span key={index} aria-hidden="true">
            {say("ludo.legend.against")}
          </span>
        ),
        ...team.map((colour) => <Token key={colour} colour={colour} />),
      ])}
    </li>
  );
}

export function Legend({ rules }: { rules: Rules }) {
  const hasGates = (rules.capture_to_go_home ?? "no") !== "no";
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
      {hasGates && (
        <li>
          <Swatch>
            <Gate />
          </Swatch>
          <span class="unseen">{say("ludo.legend.name", { mark: "gate" })}</span>
          {say("ludo.legend.does", { mark: "gate" })}
        </li>
      )}
      {rules.teams && <Teams rules={rules} />}
      {!rules.teams && !hasGates && (rules.blocks || rules.pairs_protected) && (
        <li>
          <Swatch>
            {rules.blocks && <Wall colour="blue" />}
            <Huddle colour="blue" count={2} spot={{ x: 0, y: 0.15, radius: 0.38 }} />
          </Swatch>
          <span class="unseen">{say("ludo.legend.name", { mark: "pair" })}</span>
          {say("ludo.legend.does", { mark: rules.blocks ? "block" : "pair" })}
        </li>
      )}
    </ul>
  );
}
