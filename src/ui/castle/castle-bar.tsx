import type { ComponentChildren } from 'preact';
import { leaveMode } from '../../app/navigation';
import { speak } from '../../rules/questions/speak';
import { Button } from '../kit/button';
import { useBack } from '../kit/hooks';
import { ReadAloud } from '../kit/read-aloud';
import { TopBar } from '../kit/top-bar';

/** The way out, and the button that reads `sentences`. A quest that is left waits for the next visit. */
export function CastleBar({
  sentences,
  children,
}: {
  sentences: readonly string[];
  children?: ComponentChildren;
}) {
  useBack(leaveMode);
  return (
    <TopBar start={<Button icon="menu/back" label="Leave the castle" testId="back" onPress={leaveMode} />}>
      {children}
      <ReadAloud sentences={sentences.map(speak)} />
    </TopBar>
  );
}
