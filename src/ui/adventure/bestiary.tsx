import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { shown } from '../../app/language/words';
import { BESTIARY } from '../../content/regions/bestiary';
import { CATALOG } from '../../content/adventure/catalog';
import { countdownSeconds } from '../../rules/battle/timer';
import { describeTraits } from '../../rules/battle/traits';
import type { Enemy, Region } from '../../rules/regions/region';
import type { Pace } from '../../rules/players/player';
import { Dialog } from '../kit/dialog';
import { Sprite } from '../kit/sprite';
import { Tabs } from '../kit/tabs';
import { MathText } from '../questions/math-text';
import './bestiary.css';

const MOST_SKILLS_NAMED = 5;

const castOf = ({ wanderers, boss }: Region) => [...new Set(wanderers), boss];

function Page({ enemy, pace }: { enemy: Enemy; pace: Pace }) {
  const skills = CATALOG.skills.filter(({ id }) => enemy.skills.includes(id));
  const asks = skills.map(({ name }) => shown(name)).join('; ');
  return (
    <div>
      <h3>
        {shown(enemy.name)} {enemy.rank === 'elite' && <Sprite name="shared/star" label={t`elite`} />}
        <span class="beast-hp">
          <Sprite name="shared/heart" label={t`Health`} /> {enemy.hp}
        </span>
      </h3>
      <p class="prose">
        <MathText text={BESTIARY[enemy.id] ?? ''} />
      </p>
      <p class="prose quiet">
        {skills.length > MOST_SKILLS_NAMED ? t`Asks: a bit of everything` : t`Asks: ${asks}`}
      </p>
      {describeTraits(enemy, countdownSeconds(enemy, { pace })).map((description) => (
        <p key={description.id} class="beast-trait">
          {shown(description)}
        </p>
      ))}
    </div>
  );
}

export function Bestiary({ met, pace, onClose }: { met: readonly string[]; pace: Pace; onClose(): void }) {
  const open = useSignal(
    Math.max(
      0,
      CATALOG.regions.findIndex((region) => castOf(region).some(({ id }) => id === met.at(-1))),
    ),
  );
  const region = CATALOG.regions[open.value];
  const [count, total] = [met.length, CATALOG.regions.flatMap(castOf).length];
  const title = t`Bestiary: ${count} of ${total}`;
  return (
    <Dialog title={title} icon="shared/book" class="wide bestiary" onClose={onClose}>
      <Tabs
        label={t`Regions`}
        names={CATALOG.regions.map(({ shortName }) => shortName)}
        open={open.value}
        onOpen={(index) => (open.value = index)}
      >
        <ul class="beasts">
          {(region ? castOf(region) : []).map((enemy) => (
            <li key={enemy.id} class={met.includes(enemy.id) ? '' : 'unmet'} data-testid="beast">
              <Sprite name={enemy.sprite} class="beast-picture" />
              {met.includes(enemy.id) ? (
                <Page enemy={enemy} pace={pace} />
              ) : (
                <p class="quiet">{t`Not met yet`}</p>
              )}
            </li>
          ))}
        </ul>
      </Tabs>
    </Dialog>
  );
}
