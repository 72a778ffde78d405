import { shown } from '../../app/language/words';
import type { Session } from '../../app/players/session';
import type { Game } from '../../games/game';
import { Button } from '../kit/button';
import { LockMark } from './lock-mark';
import { openGame } from './open-game';

export const testIdOf = ({ id, testId }: Game) => testId ?? `play-${id}`;

/** A tile for each of `games` that has an icon. */
export function GameTiles({ games, session }: { games: readonly Game[]; session: Session }) {
  return (
    <div class="game-tiles">
      {games.map(
        (game) =>
          game.icon && (
            <Button
              key={game.id}
              icon={game.icon}
              class="tile"
              testId={testIdOf(game)}
              onPress={() => openGame(game, session)}
            >
              {shown(game.name)}
              <LockMark session={session} game={game} />
            </Button>
          ),
      )}
    </div>
  );
}
