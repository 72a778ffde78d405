import { t } from '@lingui/core/macro';
import { useMemo } from 'preact/hooks';
import { shown } from '../../app/language/words';
import { catName } from '../../content/cats';
import { CAT_LINES } from '../../content/village/cat-lines';
import { Button } from '../kit/button';
import { Cat } from '../kit/cat';
import { Dialog } from '../kit/dialog';
import type { PanelProps } from './panels';

export function CatDialog({ session, visit, onClose }: PanelProps) {
  const look = session.player.value;
  const line = useMemo(() => CAT_LINES[visit.talksWithCat++ % CAT_LINES.length] ?? '', [visit]);
  const ok = <Button icon="menu/check" main testId="next" onPress={onClose}>{t`OK`}</Button>;
  return (
    <Dialog title={shown(catName(look.cat))} icon="shared/talk" onClose={onClose} actions={ok}>
      <div class="cat-speech" data-testid="speech">
        <Cat look={look} />
        <p class="prose">{shown(line)}</p>
      </div>
    </Dialog>
  );
}
