import { MakeBackup } from '../../saves/backup-dialog';

export function BackupsPage() {
  return <MakeBackup session={null} />;
}
