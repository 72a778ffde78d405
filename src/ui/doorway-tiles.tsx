import type { Session } from '../app/session';
import { Button } from './kit/button';
import { openMode, type Doorway } from './modes';

export function DoorwayTiles({ doorways, session }: { doorways: readonly Doorway[]; session: Session }) {
  return (
    <div class="doorways">
      {doorways.map((doorway) => (
        <Button
          key={doorway.testId}
          icon={doorway.icon}
          class="tile"
          testId={doorway.testId}
          onPress={() => openMode(doorway, session)}
        >
          {doorway.name}
        </Button>
      ))}
    </div>
  );
}
