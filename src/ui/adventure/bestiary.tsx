import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { AdventureGame } from '../../app/adventure/game';
import { shown } from '../../app/language/words';
import { CATALOG } from '../../content/adventure/catalog';
import { bestiaryLine, REGIONS } from '../../content/islands';
import { isIsland } from '../../rules/adventure/islands';
import { countdownSeconds } from '../../rules/battle/timer';
import { describeTraits } from '../../rules/battle/traits';
import type { Enemy, Region } from '../../rules/regions/region';
import { Dialog } from '../kit/dialog';
import { Sprite } from '../kit/sprite';
import { Tabs } from '../kit/tabs';
import { MathText } from '../questions/math-text';
import './bestiary.css';

const MOST_SKILLS_NAMED = 5;

const castOf = ({ wanderers, boss }: Region) => [...new Set(wanderers), boss];

function Page({ game, region, enemy }: { game: AdventureGame; region: Region; enemy: Enemy }) {
  const { pace } = game.context;
  const skills = isIsland(region.id)
    ? game.skillsOnIsland(enemy)
    : CATALOG.skills.filter(({ id }) => enemy.skills.includes(id));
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
        <MathText text={bestiaryLine(enemy.id) ?? ''} />
      </p>
      <p class="prose quiet">
        {skills.length > MOST_SKILLS_NAMED ? t`Asks: a bit of everything` : t`Asks: ${asks}`}
      </p>
      {describeTraits(enemy, countdownSeconds(enemy, { pace })).map((description) => (
        <p key={shown(description)} class="beast-trait">
          {shown(description)}
        </p>
      ))}
    </div>
  );
}

export function Bestiary({ game, onClose }: { game: AdventureGame; onClose(): void }) {
  const { met } = game.state.value;
  const open = useSignal(
    Math.max(
      0,
      REGIONS.findIndex((region) => castOf(region).some(({ id }) => id === met.at(-1))),
    ),
  );
  const region = REGIONS[open.value];
  const [count, total] = [met.length, REGIONS.flatMap(castOf).length];
  const title = t`Bestiary: ${count} of ${total}`;
  return (
    <Dialog title={title} icon="shared/book" class="wide bestiary" onClose={onClose}>
      <Tabs
        label={t`Regions`}
        names={REGIONS.map(({ shortName }) => shortName)}
        open={open.value}
        onOpen={(index) => (open.value = index)}
      >
        <ul class="beasts">
          {region &&
            castOf(region).map((enemy) => (
              <li key={enemy.id} class={met.includes(enemy.id) ? '' : 'unmet'} data-testid="beast">
                <Sprite name={enemy.sprite} class="beast-picture" />
                {met.includes(enemy.id) ? (
                  <Page game={game} region={region} enemy={enemy} />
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
