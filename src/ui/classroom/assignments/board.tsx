import { t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import { linkTo } from '../../../app/codes/code-link';
import { assignmentCode } from '../../../rules/codes/codes';
import { assignedShrine, type Assignment } from '../../../rules/goals/assignment';
import { CodeText } from '../../codes/code-text';
import { PACE_NAMES, skillNames } from '../../goals/wording';
import { Button } from '../../kit/button';
import { useBack, useFocus } from '../../kit/hooks';
import { QrCode } from '../../kit/qr-code';
import { toast } from '../../kit/toast';

async function copy(link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    toast('menu/check', t`The link is copied.`);
  } catch {
    toast('menu/warning', t`Select the link to copy it.`);
  }
}

/** The code, to project or to print. */
export function Board({ assignment, onBack }: { assignment: Assignment; onBack(): void }) {
  const { target, level, pace } = assignment;
  const paceName = pace && PACE_NAMES[pace];
  const inShrine = assignedShrine(assignment) !== undefined;
  const code = assignmentCode(assignment);
  const link = linkTo(code);
  const heading = useFocus<HTMLHeadingElement>();
  useEffect(() => heading.current?.scrollIntoView({ block: 'nearest' }), []);
  useBack(onBack);
  return (
    <div class="board stack">
      <h2 ref={heading} tabIndex={-1}>{t`Press Enter code, and type`}</h2>
      <p class={`board-code ${code.length > 8 ? 'long' : ''}`}>
        <CodeText code={code} testId="assignment-code" />
      </p>
      <div class="board-details">
        <QrCode text={link} label={t`QR code of the link`} class="board-qr" />
        <div class="stack">
          <h2>{inShrine ? t`Solve ${target} rooms` : t`Get ${target} right`}</h2>
          <p>{skillNames(assignment).join(' · ')}</p>
          <p class="prose quiet" hidden={inShrine}>
            {level ? t`Level ${level}.` : t`Adapts to each child.`}{' '}
            {paceName ? t`Pace: ${paceName}.` : t`Pace: each child’s own.`}
          </p>
          <p class="board-link prose" data-testid="assignment-link">
            {link}
          </p>
        </div>
      </div>
      <div class="row middle board-actions">
        <Button icon="menu/pencil" testId="change-assignment" onPress={onBack}>
          {t({ message: 'Change', context: 'verb' })}
        </Button>
        <Button icon="menu/share" testId="copy-link" onPress={() => void copy(link)}>{t`Copy link`}</Button>
        <Button
          icon="classroom/printer"
          class="bright"
          testId="print"
          onPress={() => print()}
        >{t`Print`}</Button>
      </div>
    </div>
  );
}
