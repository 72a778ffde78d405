import { t } from '@lingui/core/macro';
import { useMemo } from 'preact/hooks';
import type { Session } from '../../app/players/session';
import { SKILLS } from '../../content/skills';
import { shouldOfferMyLevel } from '../../rules/learner/offer';
import { wayToPlay } from '../../rules/players/way-to-play';
import { Toggle } from '../kit/toggle';

/** For a child whom the region's questions do not fit. It is only an offer, and stands in nobody's way. */
export function MyLevelOffer({ session }: { session: Session }) {
  const { grade, settings } = session.player.value;
  const offered = useMemo(
    () =>
      wayToPlay(session.player.value).setBy.source === 'child' &&
      settings.source === 'by-region' &&
      shouldOfferMyLevel(
        session.record.answers.filter(({ mode }) => mode === 'adventure'),
        grade,
        SKILLS,
      ),
    [],
  );
  if (!offered) return null;
  return (
    <Toggle
      icon="shared/sprout"
      label={t`My level: questions that fit me`}
      testId="offer-my-level"
      on={settings.source === 'my-level'}
      onChange={(on) => session.changeSettings({ source: on ? 'my-level' : 'by-region' })}
    />
  );
}
