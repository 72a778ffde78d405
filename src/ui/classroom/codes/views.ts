import './codes.css';

export { EnterCode } from './enter-code';
export { GoalCard } from './goal-card';
export { LinkedCode } from './linked-code';
