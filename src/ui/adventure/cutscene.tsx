import { t } from '@lingui/core/macro';
import type { Journey } from '../../app/adventure/journey';
import type { Story } from '../../rules/adventure/adventure';
import type { Slide } from '../../rules/regions/region';
import { Slides } from '../regions/slides';

interface Props {
  journey: Journey;
  story: Story;
  slides: readonly Slide[];
}

export function Cutscene({ journey, story, slides }: Props) {
  const { session, state } = journey.game;
  return (
    <Slides
      session={session}
      slides={slides}
      index={state.value.cutscene?.slide ?? 0}
      lastWord={story === 'ending' ? t`The End` : t`Go!`}
      onTurn={(index) => journey.tell(story, index)}
      onFinish={() => journey.finishStory(story)}
    />
  );
}
