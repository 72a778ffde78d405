import './codes.css';

export { GoalCheer } from './goal-cheer';
export { GoalTag } from './goal-tag';
