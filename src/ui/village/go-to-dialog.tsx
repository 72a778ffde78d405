import { t } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import type { Target } from '../../app/village/stroll';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import type { PanelProps } from './panels';
import { TARGETS } from './targets';

export function GoToDialog({ session, visit, onClose }: PanelProps) {
  const { targets } = visit.stroll;
  const kinds = (Object.keys(TARGETS) as Target['kind'][]).filter((kind) =>
    targets.some((one) => one.kind === kind),
  );
  const goTo = (kind: Target['kind']) => {
    onClose();
    visit.goTo(kind);
  };
  return (
    <Dialog title={t`Go to`} icon="shared/signpost" class="wide" onClose={onClose}>
      <div class="thing-cards">
        {kinds.map((kind) => (
          <Button
            key={kind}
            icon={kind === 'cat' ? session.player.value : TARGETS[kind].icon}
            class="tile"
            testId={`go-to-${kind === 'exit' ? 'door' : kind}`}
            onPress={() => goTo(kind)}
          >
            {shown(TARGETS[kind].name)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
