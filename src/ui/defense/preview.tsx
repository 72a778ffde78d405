import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { shown } from '../../app/language/words';
import { CATALOG } from '../../content/defense/catalog';
import { defenderSprite } from '../../content/defense/defenders';
import { newcomerIn } from '../../content/defense/waves';
import { answersTo } from '../../rules/defense/lesson';
import type { Message } from '../../rules/words/text';
import { Dialog } from '../kit/dialog';
import { ReadAloud } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { TRAIT_ICONS } from './labels';
import './preview.css';

function comersIn(round: number) {
  const { boss, groups } = CATALOG.waveFor(round);
  return boss ? [{ kind: boss, count: 1 }, ...groups] : groups;
}

const takes = (hearts: number) => msg`Takes ${hearts}`;
const tryA = (role: Message) => msg`Try ${role}`;

function WhoIsComing({ round, onClose }: { round: number; onClose(): void }) {
  const comers = comersIn(round);
  return (
    <Dialog title={t`Round ${round}`} icon="menu/flag" onClose={onClose}>
      {comers.map(({ kind, count }) => (
        <div class="comer" key={kind.sprite}>
          <Sprite name={kind.sprite} class="portrait" />
          <div>
            <h3>
              {shown(kind.name)} {count > 1 && `×\u00a0${count}`}
            </h3>
            <p class="prose">{shown(kind.about)}</p>
            <p class="row">
              <span>
                <Sprite name="shared/heart" /> {shown(takes(kind.hearts))}
              </span>
              {answersTo(kind, CATALOG).map((id) => (
                <span key={id}>
                  <Sprite name={defenderSprite(id, 1)} /> {shown(tryA(CATALOG.defenders[id].role))}
                </span>
              ))}
            </p>
          </div>
        </div>
      ))}
      <div class="row middle">
        <ReadAloud sentences={comers.map(({ kind }) => `${shown(kind.name)}. ${shown(kind.about)}`)} />
      </div>
    </Dialog>
  );
}

/** Who comes in a round. Pressing it tells more. */
export function Preview({ round }: { round: number }) {
  const open = useSignal(false);
  const comers = comersIn(round);
  const crowd = comers.map(({ kind, count }) => `${count} ${shown(kind.name)}`).join(', ');
  const newcomer = newcomerIn(round);
  return (
    <>
      <button
        type="button"
        class="button defense-preview"
        aria-label={t`Round ${round} brings ${crowd}`}
        data-testid="preview"
        onClick={() => (open.value = true)}
      >
        <span class="preview-coming">{t`Coming`}</span>
        {comers.map(({ kind, count }) => (
          <span class={`preview-kind ${kind === newcomer || kind.size > 1 ? 'new' : ''}`} key={kind.sprite}>
            <Sprite name={kind.sprite} />
            {kind.traits[0] && <Sprite name={TRAIT_ICONS[kind.traits[0]]} class="trait" />}
            {count}
          </span>
        ))}
      </button>
      {open.value && <WhoIsComing round={round} onClose={() => (open.value = false)} />}
    </>
  );
}
