import { t } from '@lingui/core/macro';
import { shown, spoken } from '../../app/language/words';
import type { Session } from '../../app/players/session';
import type { Slide } from '../../rules/regions/region';
import { useAnnouncement } from '../kit/announcer';
import { Button } from '../kit/button';
import '../kit/crowded-bar.css';
import { useBack } from '../kit/hooks';
import { ReadAloud } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { TopBar } from '../kit/top-bar';
import { PlayerChip } from '../title/player-chip';
import './slides.css';

interface Props {
  session: Session;
  slides: readonly Slide[];
  index: number;
  /** Shows over the first slide. */
  heading?: string;
  /** On the last slide's button. */
  lastWord: string;
  onTurn(index: number): void;
  onFinish(): void;
}

const captionOf = ({ speaker, text }: Slide) => (speaker ? t`${speaker}: ${text}` : shown(text));

/** Any game's story, a slide at a time. */
export function Slides({ session, slides, index, heading, lastWord, onTurn, onFinish }: Props) {
  useBack(onFinish);
  const slide = slides[index];
  useAnnouncement(slide ? captionOf(slide) : null);
  if (!slide) return null;
  const last = index === slides.length - 1;

  return (
    <div class="screen crowded-bar cutscene">
      <TopBar start={<PlayerChip session={session} />}>
        <Button icon="menu/skip" testId="skip" onPress={onFinish}>
          {t`Skip`}
        </Button>
      </TopBar>
      <div class="cutscene-picture">
        <Sprite name={slide.backdrop} class="cutscene-backdrop" />
        <h1 class={heading && index === 0 ? 'panel slide-heading' : 'unseen'}>{heading ?? t`Story`}</h1>
        <div class="actors" key={index}>
          {slide.actors.map(({ sprite, x, size, lift = 0, move }, order) => (
            <div
              key={order}
              class="actor"
              style={{
                left: `${x - size / 2}%`,
                width: `${size}%`,
                marginBottom: `${lift}%`,
                '--order': order,
              }}
            >
              <Sprite name={sprite} class={move} />
            </div>
          ))}
        </div>
      </div>
      <div class="caption panel">
        <div>
          {slide.speaker && <p class="speaker">{shown(slide.speaker)}</p>}
          <p class="prose">{shown(slide.text)}</p>
        </div>
        <div class="row">
          <ReadAloud sentences={[spoken(slide.text)]} />
          <Button
            icon={last ? 'menu/play' : 'menu/next'}
            main
            testId="next"
            onPress={() => (last ? onFinish() : onTurn(index + 1))}
          >
            {last ? lastWord : t`Next`}
          </Button>
        </div>
      </div>
    </div>
  );
}
