const SIDE = ['shared/mimi-side', 'shared/mimi-side-1', 'shared/mimi-side', 'shared/mimi-side-2'];

/** The first frame of each is standing. The side faces right, and is mirrored for left. */
const WALK_CYCLES = {
  down: ['shared/mimi', 'shared/mimi-down-1', 'shared/mimi', 'shared/mimi-down-2'],
  up: ['shared/mimi-up', 'shared/mimi-up-1', 'shared/mimi-up', 'shared/mimi-up-2'],
  left: SIDE,
  right: SIDE,
};

export const WALKING_SPRITES = Object.values(WALK_CYCLES).flat();

export function mimiSprite(facing: keyof typeof WALK_CYCLES, frame: number): string {
  return WALK_CYCLES[facing][frame % 4] ?? 'shared/mimi';
}
