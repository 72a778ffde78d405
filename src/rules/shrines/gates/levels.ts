type Range = readonly [least: number, most: number];

export interface Recipe {
  gates: number;
  /** How many lanes a gate may have. */
  lanes: Range;
  herd: Range;
  tray: number;
  exact?: boolean;
  /** The gates stand, and the child chooses the herd. */
  backward?: boolean;
  /** One of the gates has more than ten lanes. */
  wide?: boolean;
}

interface Stage extends Omit<Recipe, 'herd'> {
  /** The herds of its five levels. */
  herds: readonly Range[];
  lesson: Range;
}

const LEVELS_A_STAGE = 5;

/** One slot takes nine pieces to choose from, or a guess would win too often. */
// prettier-ignore
const STAGES: readonly Stage[] = [
  { gates: 1, lanes: [2, 10], tray: 9, exact: true, lesson: [6, 12],
    herds: [[4, 36], [8, 45], [12, 60], [16, 80], [20, 100]] },
  { gates: 2, lanes: [2, 10], tray: 7, exact: true, lesson: [12, 24],
    herds: [[12, 72], [18, 80], [24, 90], [30, 100], [36, 100]] },
  { gates: 1, lanes: [2, 10], tray: 9, lesson: [7, 14],
    herds: [[7, 30], [12, 40], [20, 55], [30, 75], [40, 100]] },
  { gates: 2, lanes: [2, 9], tray: 7, lesson: [15, 27],
    herds: [[24, 56], [32, 64], [40, 75], [50, 90], [60, 100]] },
  { gates: 1, lanes: [2, 9], tray: 9, backward: true, lesson: [10, 15],
    herds: [[14, 35], [25, 60], [40, 90], [25, 60], [45, 90]] },
  { gates: 2, lanes: [2, 10], tray: 7, lesson: [121, 139],
    herds: [[101, 160], [140, 240], [200, 350], [300, 500], [400, 800]] },
  { gates: 3, lanes: [2, 9], tray: 6, lesson: [49, 71],
    herds: [[60, 150], [100, 250], [180, 400], [300, 600], [450, 800]] },
  { gates: 2, lanes: [2, 12], tray: 8, wide: true, lesson: [101, 140],
    herds: [[101, 300], [250, 600], [300, 600], [450, 800], [700, 999]] },
];

/** From these levels to the end of their stage, a room has one gate more. */
const LONGER_FROM = [24, 38];

function stageOf(level: number) {
  const step = (level - 1) % LEVELS_A_STAGE;
  const stage = STAGES[(level - 1 - step) / LEVELS_A_STAGE];
  const herd = stage?.herds[step];
  if (!stage || !herd) throw new Error(`Scarab Gates has no level ${level}.`);
  return { stage, herd, first: level - step };
}

export function recipeOf(level: number): Recipe {
  const { stage, herd, first } = stageOf(level);
  const isLonger = LONGER_FROM.some((from) => first <= from && from <= level);
  return { ...stage, herd, gates: stage.gates + Number(isLonger) };
}

/** Small numbers, and no spare pieces. */
export function lessonRecipeOf(level: number): Recipe {
  const { stage } = stageOf(level);
  return { ...stage, herd: stage.lesson, tray: stage.gates, lanes: stage.wide ? stage.lanes : [2, 5] };
}
