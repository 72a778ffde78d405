import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { shown } from '../../../app/language/words';
import { today } from '../../../app/plans/keeper';
import { removeWork, shiftWork } from '../../../rules/plans/changes';
import type { Standing } from '../../../rules/plans/following';
import type { Piece } from '../../../rules/plans/plan';
import { Button } from '../../kit/button';
import { Sprite } from '../../kit/sprite';
import { iconOf, taskOf, workName } from '../../plans/wording';
import { dayInWords } from '../reports/dates';
import type { Change } from './changing';
import { WAY_NAMES } from './work-editor';

function termsOf(piece: Piece): string {
  const { from, way, level } = piece;
  const date = from !== null && dayInWords(from);
  const terms = [
    taskOf(piece),
    level && t`Level ${level}`,
    way && shown(WAY_NAMES[way]),
    date && t`From ${date}`,
  ];
  return terms.filter(Boolean).join(' · ');
}

/** For one child it counts toward the goal, and for several it counts those who have finished. */
function Progress({ piece, standings }: { piece: Piece; standings: readonly Standing[] }) {
  const [only, second] = standings;
  if (!only || ((piece.from ?? 0) > today() && standings.every((one) => one.rightIn(piece) === 0)))
    return null;
  const [done, target] = second
    ? [standings.filter((standing) => standing.hasFinished(piece)).length, standings.length]
    : [Math.min(only.rightIn(piece), piece.target), piece.target];
  return (
    <span class="plan-progress prose" data-testid="work-progress" data-value={done}>
      {second ? t`${done} of ${target} finished` : t`${done} of ${target}`}
      <span class="plan-bar">
        <span style={{ width: `${(100 * done) / target}%` }} />
      </span>
    </span>
  );
}

interface Props {
  pieces: readonly Piece[];
  /** Of the children who follow the plan. */
  standings: readonly Standing[];
  change: Change;
  onEdit(piece: Piece): void;
  onSend(piece: Piece): void;
}

/** A tap on a piece shows what can be done with it. */
export function WorkList({ pieces, standings, change, onEdit, onSend }: Props) {
  const open = useSignal('');
  const tools = (piece: Piece, index: number) => {
    const shift = (by: -1 | 1) => () => void change((plans) => shiftWork(plans, piece.id, by));
    return (
      <div class="plan-tools">
        <Button
          icon="menu/back"
          class="plan-shift"
          label={t`Earlier in the plan`}
          disabled={index === 0}
          testId="work-earlier"
          onPress={shift(-1)}
        />
        <Button
          icon="menu/next"
          class="plan-shift"
          label={t`Later in the plan`}
          disabled={index === pieces.length - 1}
          testId="work-later"
          onPress={shift(1)}
        />
        <Button icon="menu/pencil" testId="edit-work" onPress={() => onEdit(piece)}>
          {t({ message: 'Change', context: 'verb' })}
        </Button>
        <Button
          icon="menu/share"
          testId="send-work"
          onPress={() => onSend(piece)}
        >{t`Copy, move or save`}</Button>
        <Button
          icon="classroom/trash"
          testId="remove-work"
          onPress={() => void change(() => removeWork([piece]), t`The work is removed.`)}
        >{t`Remove`}</Button>
      </div>
    );
  };
  return (
    <ol class="plan-list">
      {pieces.map((piece, index) => (
        <li key={piece.id} class={(piece.from ?? 0) > today() ? 'waits' : ''}>
          <button
            type="button"
            class="plan-piece"
            aria-expanded={open.value === piece.id}
            data-testid="work"
            onClick={() => (open.value = open.value === piece.id ? '' : piece.id)}
          >
            <Sprite name={iconOf(piece)} />
            <span class="plan-words">
              <bdi>{workName(piece)}</bdi>
              <span class="prose quiet">{termsOf(piece)}</span>
            </span>
            <Progress piece={piece} standings={standings} />
            <Sprite name="menu/pencil" class="icon plan-pencil" />
          </button>
          {open.value === piece.id && tools(piece, index)}
        </li>
      ))}
    </ol>
  );
}
