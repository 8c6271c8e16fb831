import { seconds } from "../../../platform/language/format";
import { words } from "../../../platform/language/words";
import { Choice } from "../../../ui/Choice";
import { Icon } from "../../../ui/Icon";
import { Toggle } from "../../../ui/Toggle";
import type { SetupProps } from "../../../session/contract";
import { CardFace } from "../table/Card";
import { SPOTS, type Layout } from "../table/layout";
import { CARDS, type Types } from "../pieces";
import "./setup.css";
import { sayCard } from "../describe";

const FREEZES_MS = [0, 1000, 2000, 4000];

export function Setup({ options, settings, editable, change }: SetupProps<Types>) {
  const say = words().matchsticksSetup;
  // A room made through the API may have any freeze.
  const freezes = [...new Set([...FREEZES_MS, settings.freeze_ms])].sort((a, b) => a - b);

  return (
    <div class="ms-setup">
      <Choice
        label={say.layout}
        value={settings.layout}
        options={(["grid", "scattered"] as const).map((layout) => ({
          value: layout,
          label: say[layout],
          picture: <Plan layout={layout} />,
        }))}
        disabled={!editable}
        onChange={(layout) => change({ settings: { layout } })}
      />
      <Choice
        label={say.freeze}
        hint={say.freezeHint}
        icon="snow"
        value={settings.freeze_ms}
        options={freezes.map((ms) => ({
          value: ms,
          label: ms ? seconds(ms) : say.off,
        }))}
        disabled={!editable}
        onChange={(freeze_ms) => change({ settings: { freeze_ms } })}
      />
      <Toggle
        label={say.penalties}
        hint={say.penaltiesHint}
        icon="hand"
        checked={options.penalties}
        disabled={!editable}
        onChange={(penalties) => change({ options: { penalties } })}
      />
      <details class="ms-gallery">
        <summary class="button">
          <Icon name="eye" />
          <span>{say.allCards}</span>
        </summary>
        <div>
          {CARDS.map((card) => (
            <span role="img" aria-label={sayCard(card)} data-card={card}>
              <CardFace card={card} />
            </span>
          ))}
        </div>
      </details>
    </div>
  );
}

function Plan({ layout }: { layout: Layout }) {
  return (
    <svg class="ms-plan" viewBox="-2 -2 104 104" aria-hidden="true">
      {SPOTS[layout].map(({ x, y, degrees }) => (
        <rect
          x="-9"
          y="-9"
          width="18"
          height="18"
          rx="4"
          transform={`translate(${x} ${y}) rotate(${degrees})`}
        />
      ))}
    </svg>
  );
}
