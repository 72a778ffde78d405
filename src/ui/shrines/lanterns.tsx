import { t } from '@lingui/core/macro';
import { useEffect, useRef } from 'preact/hooks';
import { playSound } from '../../app/sound/sounds';
import { LANTERN_OUT, lanternLit } from '../../content/shrines/sounds';
import { LANTERNS } from '../../rules/shrines/progress';
import { announce } from '../kit/announcer';
import { Sprite } from '../kit/sprite';

export function Lanterns({ lit }: { lit: number }) {
  const label = t`Lanterns lit: ${lit} of ${LANTERNS}`;
  const before = useRef(lit);
  useEffect(() => {
    if (lit === before.current) return;
    playSound(lit > before.current ? lanternLit(lit) : LANTERN_OUT);
    announce(label);
    before.current = lit;
  }, [lit]);
  return (
    <div class="lanterns" role="img" aria-label={label} data-testid="lanterns" data-value={lit}>
      {Array.from({ length: LANTERNS }, (_, at) => (
        <Sprite key={at} name={at < lit ? 'shrines/lantern-lit' : 'shrines/lantern'} />
      ))}
    </div>
  );
}
