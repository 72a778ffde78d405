// What the frozen child's backup, class file, exported pack and database hold. They came from one device.
import { expect } from 'vitest';

export const FRIDAY_QUIZ = {
  name: 'Friday quiz',
  questions: [
    {
      question: 'What is half of 1?',
      answers: ['1/2', '2', '-3'],
      correct: [0],
      typed: false,
      subject: 'math',
      difficulty: 'easy',
      explanation: 'One of two equal parts; say "a half".',
    },
    {
      question: 'Pick a mammal,\nany mammal.',
      answers: ['Whale', 'Shark', 'Bat', 'Cod', 'Émeu', 'Newt'],
      correct: [0, 2],
      typed: false,
    },
    { question: '=1+1', answers: ['2', 'two'], correct: [0, 1], typed: true },
    { question: 'Which letter is second?', answers: ['B', 'A'], correct: [0], typed: false },
  ],
};

export const ZOE = {
  player: {
    name: 'Zoë',
    cat: 1,
    grade: 3,
    settings: { pace: 'standard', leftHanded: true },
    teacher: { pace: 'no-timer', source: null },
    goals: [{ code: 'VWFYHN3Y', tables: [6, 7, 8], target: 20, endedAt: null }],
    carriedLevels: [{ ability: 3.4 }],
  },
  saves: [
    {
      game: 'adventure',
      state: {
        progress: { 'meadow-maze': { normal: { bossBeaten: true, stars: 2 } } },
        battle: { enemyHp: 3, question: { prompt: '87 < ? < 96' } },
      },
    },
    { game: 'castle', state: { range: { min: -50, max: 50 }, secret: 24, guesses: [0, -25] } },
    {
      game: 'defense',
      state: {
        runs: { arcade: null, learning: { round: 3, coins: 144, topics: { pack: expect.any(String) } } },
      },
    },
  ],
  answers: [
    { question: '7 × 8 = ?', outcome: 'right', fact: '7x8' },
    { question: '6 × 7 = ?', chosen: '48', misconception: 'neighbor-fact' },
  ],
  scores: [{ game: 'castle', board: 'easy', points: 930 }],
};
