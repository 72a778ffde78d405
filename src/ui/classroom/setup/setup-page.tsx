import { msg, t } from '@lingui/core/macro';
import { makeClassFile } from '../../../app/backups/backups';
import { MakeFile } from '../../saves/make-backup';
import { TabletsCard } from '../camera/tablets-card';
import { Card } from '../card';
import { usePinFirst } from '../pin/new-pin-dialog';
import { PinCard } from '../pin/pin-card';
import { LanguageCard } from '../roster/language-card';
import { MissingVoices } from '../roster/missing-voices';
import { ShareCard } from './share-card';

export function SetupPage() {
  const { withPin, askingForPin } = usePinFirst(msg`The other tablets get this PIN with the class file.`);
  return (
    <div class="corner-cards">
      <div class="stack">
        <LanguageCard />
        <MissingVoices />
        <PinCard />
        <Card icon="classroom/tablets" title={t`Class file`}>
          <p class="prose">{t`Gives every other tablet the same players, picture passwords, settings, PIN and question packs, and deletes there what you have deleted here. On each, open it with Restore a backup on the first screen.`}</p>
          <MakeFile
            make={makeClassFile}
            before={withPin}
            done={msg`The class file is made.`}
            main
            testId="make-class-file"
          >{t`Make a class file`}</MakeFile>
        </Card>
      </div>
      <div class="stack">
        <TabletsCard />
        <ShareCard />
      </div>
      {askingForPin}
    </div>
  );
}
