import { makeClassFile } from '../../../app/backups';
import { MakeFile } from '../../saves/make-backup';
import { Card } from '../card';
import { PinCard } from '../pin/pin-card';
import { ShareCard } from './share-card';

export function SetupPage() {
  return (
    <div class="corner-cards">
      <div class="stack">
        <PinCard />
        <Card icon="classroom/tablets" title="Class file">
          <p class="prose">
            Gives every other tablet the same players, settings, PIN and question packs. On each, open it
            under Backup on the first screen.
          </p>
          <MakeFile make={makeClassFile} done="The class file is made." main testId="make-class-file">
            Make a class file
          </MakeFile>
        </Card>
      </div>
      <ShareCard />
    </div>
  );
}
