import { t } from '@lingui/core/macro';
import type { Piece } from '../../../rules/shrines/puzzle';
import type { Field } from '../../../rules/shrines/sacks/field';
import { RAKE, sackPiece, type Plan } from '../../../rules/shrines/sacks/plan';
import { Art, Sack } from './parts';

interface Props {
  field: Field;
  plan: Plan;
  disabled: boolean;
  onPress: (piece: Piece) => void;
}

/** The most sacks on a plank beside the field. */
const ONE_PLANK = 4;

/** A sack that lies in a bed keeps its button here, so that the focus stays and it can be called back. */
export function Shelf({ field, plan, disabled, onPress }: Props) {
  const count = field.sacks.length;
  const button = (piece: Piece) => ({
    type: 'button' as const,
    'data-piece': piece,
    disabled,
    onClick: () => onPress(piece),
  });
  return (
    <div class="sacks-shelf" style={{ '--abreast': count > ONE_PLANK ? Math.ceil(count / 2) : count }}>
      <div class="sacks-cart">
        {field.sacks.map((seeds, sack) => {
          const used = plan.beds.some((bed) => bed.sack === sack);
          return (
            <button
              key={sack}
              {...button(sackPiece(sack))}
              data-sack={sack}
              data-used={used || undefined}
              aria-pressed={plan.hand === sack}
              aria-label={used ? t`Take back the sack of ${seeds}` : t`Sack of ${seeds}`}
            >
              <Sack sack={sack} seeds={seeds} />
            </button>
          );
        })}
      </div>
      <button
        {...button(RAKE)}
        class="sacks-clear"
        data-idle={(!plan.beds.length && !plan.stake) || undefined}
        aria-label={t`Rake away a bed`}
      >
        <Art name="rake" />
      </button>
    </div>
  );
}
