import { readCode } from './read-code';

addEventListener('message', ({ data }: MessageEvent<ImageData>) => postMessage(readCode(data)));
