import { t } from '@lingui/core/macro';
import { groupBy } from '../../rules/collections';
import type { Piece } from '../../rules/village/layout';
import { Dialog } from '../kit/dialog';
import type { PanelProps } from './panels';
import { ThingCard } from './thing-card';

/** What a child owns and has not placed. */
export function StoreDialog({ visit, onClose }: PanelProps) {
  const kinds = [...groupBy(visit.layout.value.stored, ({ thing }) => thing.id).values()];
  const take = (piece: Piece) => {
    onClose();
    visit.startArranging(piece);
  };
  return (
    <Dialog title={t`My box`} icon="village/box" class={kinds.length > 0 ? 'shelves' : ''} onClose={onClose}>
      {kinds.length === 0 ? (
        <p class="prose">{t`Your box is empty. Things that you put away wait here.`}</p>
      ) : (
        <div class="thing-cards">
          {kinds.map(
            ([piece, ...more]) =>
              piece && (
                <ThingCard key={piece.thing.id} thing={piece.thing} onPress={() => take(piece)}>
                  {more.length > 0 && <span class="shells">{more.length + 1}</span>}
                </ThingCard>
              ),
          )}
        </div>
      )}
    </Dialog>
  );
}
