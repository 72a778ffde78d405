// What `npm run -s questions` prints, as far as the checker reads it.

export interface PrintedFigure {
  kind: string;
}

export interface PrintedQuestion {
  skill: string;
  level: number;
  story?: string;
  prompt: string;
  promptFigure?: PrintedFigure;
  choices: { text: string; misconception?: string; note?: string }[];
  correctIndex: number;
  needsChoices?: boolean;
  form?: string;
  solution: string;
  steps: string[];
  figure?: PrintedFigure;
}
