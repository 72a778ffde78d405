import type { Face } from '../../content/castle/genie';
import type { Clue } from '../../rules/castle/clues';
import { Sprite } from '../kit/sprite';

const LOOKS: Record<Face, { sprite: string; label: string }> = {
  greeting: { sprite: 'castle/genie-greeting', label: 'The genie smiles' },
  pondering: { sprite: 'castle/genie-pondering', label: 'The genie ponders' },
  'too-high': { sprite: 'castle/genie-too-high', label: 'The genie points down' },
  'too-low': { sprite: 'castle/genie-too-low', label: 'The genie points up' },
  surprised: { sprite: 'castle/genie-surprised', label: 'The genie gasps' },
  celebrating: { sprite: 'castle/genie-celebrating', label: 'The genie cheers' },
  sorry: { sprite: 'castle/genie-sorry', label: 'The genie is sorry' },
};

export function Genie({ face, clues }: { face: Face; clues: readonly Clue[] }) {
  const { sprite, label } = LOOKS[face];
  return (
    <div class="genie" data-testid="genie" data-face={face} data-verdict={clues.at(-1)?.verdict ?? 'none'}>
      <div class="genie-figure">
        <Sprite name="castle/genie" class="" />
        <Sprite name={sprite} label={label} class="" />
      </div>
    </div>
  );
}
