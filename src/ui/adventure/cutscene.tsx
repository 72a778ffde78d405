import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Slide } from '../../rules/adventure/catalog';
import { announce } from '../kit/announcer';
import { Button } from '../kit/button';
import { useBack } from '../kit/hooks';
import { ReadAloud } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { TopBar } from '../kit/top-bar';
import './cutscene.css';

interface Props {
  slides: readonly Slide[];
  /** What the button says on the last slide. */
  lastWord?: string;
  onFinish(): void;
}

export function Cutscene({ slides, lastWord = 'Go!', onFinish }: Props) {
  const index = useSignal(0);
  useBack(onFinish);
  const slide = slides[index.value];
  useEffect(() => slide && announce(`${slide.speaker ? `${slide.speaker}: ` : ''}${slide.text}`), [slide]);
  if (!slide) return null;
  const last = index.value === slides.length - 1;

  return (
    <div class="screen cutscene">
      <h1 class="unseen">Story</h1>
      <TopBar>
        <Button icon="menu/skip" testId="skip" onPress={onFinish}>
          Skip
        </Button>
      </TopBar>
      <div class="cutscene-picture">
        <Sprite name={slide.backdrop} class="cutscene-backdrop" />
        <div class="actors" key={index.value}>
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
          {slide.speaker && <p class="speaker">{slide.speaker}</p>}
          <p class="prose">{slide.text}</p>
        </div>
        <div class="row">
          <ReadAloud sentences={[slide.text]} />
          <Button
            icon={last ? 'menu/play' : 'menu/next'}
            main
            testId="next"
            onPress={() => (last ? onFinish() : index.value++)}
          >
            {last ? lastWord : 'Next'}
          </Button>
        </div>
      </div>
    </div>
  );
}
