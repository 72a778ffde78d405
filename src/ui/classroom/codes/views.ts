import './codes.css';

export { EnterCode } from './enter-code';
export { GoalCheer } from './goal-cheer';
export { GoalCard, GoalTag } from './goal-progress';
export { LinkedCode } from './linked-code';
export { TravelTicket } from './travel-ticket';
