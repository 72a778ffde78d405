import '../../src/ui/base.css';
import { render } from 'preact';
import { needWords } from '../../src/app/language/language';
import { LevelPlay } from '../../src/app/shrines/level-play';
import type { RoomPlay } from '../../src/app/shrines/room-play';
import { loadSheet } from '../../src/platform/sprites';
import { LEVEL_NUMBERS, newShrine } from '../../src/rules/shrines/levels';
import type { Piece } from '../../src/rules/shrines/puzzle';
import { LevelScreen } from '../../src/ui/shrines/level-screen';
import { loadShrine } from '../../src/ui/shrines/load-shrine';
import { shrineCalled, wrongPieces } from '../shrines/all';
import type { RoomScreen } from './room-screens';

const ready = Promise.all([
  needWords('later'),
  loadSheet('menu'),
  ...[500, 600].map((weight) => document.fonts.load(`${weight} 1em Fredoka`)),
]);

// Only a run's last picture is wanted.
const wait = window.setTimeout.bind(window);
Object.assign(window, { setTimeout: (wake: () => void, ms = 0) => wait(wake, ms / 50) });

const nextFrame = () => new Promise(requestAnimationFrame);
const stay = () => {};

function piecesFor(screen: RoomScreen, room: RoomPlay): Piece[] {
  const { solution } = room.deal;
  if (screen.state === 'wrong') return wrongPieces(shrineCalled(screen.id), room.deal.room, screen.seed);
  if (screen.state === 'half') return solution.slice(0, Math.ceil(solution.length / 2));
  return screen.state === 'planned' || screen.state === 'right' ? solution : [];
}

async function show(screen: RoomScreen): Promise<void> {
  const { id, level, state, seed } = screen;
  const [shrine] = await Promise.all([loadShrine(id), ready]);
  const progress = () => ({ ...newShrine(level), taught: LEVEL_NUMBERS });
  const play = new LevelPlay(shrine, level, { child: String(seed), progress, save: async () => {} });
  if (state === 'lesson') play.teachAgain();
  render(
    <LevelScreen key={play} play={play} Room={shrine.Room} onLevel={stay} onPath={stay} onLeave={stay} />,
    document.querySelector('main') as Element,
  );
  await nextFrame();
  const room = play.room.value;
  room.press(...piecesFor(screen, room));
  await nextFrame();
  if (state === 'right' || state === 'wrong') await room.go();
  for (let frames = 0; room.phase.value === 'running'; frames++) {
    if (frames > 600) throw new Error('The run never ended.');
    await nextFrame();
  }
  for (let frames = 0; frames < (state === 'lesson' ? 12 : 3); frames++) await nextFrame();
}

Object.assign(window, { show });
