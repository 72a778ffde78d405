import { msg, plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { namesApart } from '../../../app/classroom/names';
import {
  changeClassSettings,
  clearEntry,
  readRosterExtras,
  type RosterExtras as Extras,
} from '../../../app/classroom/roster';
import { shownTime } from '../../../app/language/words';
import { roster } from '../../../app/players/roster';
import type { Entry } from '../../../app/scores/leaderboards';
import { rescored } from '../../../rules/castle/score';
import type { Text } from '../../../rules/words/text';
import { TRIP_MINUTES } from '../../../rules/players/class-settings';
import { Button } from '../../kit/button';
import { Cat } from '../../kit/cat';
import { Dialog } from '../../kit/dialog';
import { Options } from '../../kit/options';
import { Toggle } from '../../kit/toggle';
import { Card } from '../card';
import { DeletedCard } from './deleted-card';
import { summary } from './fields';
import { PasswordsCard } from './passwords';
import { useChange } from './use-change';

const MOST_SHOWN = 50;

const GAME_NAMES: Record<string, Text> = { castle: msg`Number Castle`, defense: msg`Learning Mode` };
const BOARD_NAMES: Record<string, Text> = {
  easy: msg`Easy`,
  medium: msg`Medium`,
  hard: msg`Hard`,
  extreme: msg`Extreme`,
  packs: msg`Packs`,
};

function describeEntry(entry: Entry): string {
  const [points, date] = [rescored(entry).points, shownTime(entry.at)];
  const [game, board] = [GAME_NAMES[entry.game] ?? entry.game, BOARD_NAMES[entry.board] ?? entry.board];
  const where = entry.board === 'arcade' ? msg`Arcade Mode` : msg`${game} (${board})`;
  return t`${plural(points, { one: '# point', other: '# points' })} in ${where}, ${date}`;
}

const byOwner = (owner = '') => t`By ${owner}`;

function EntriesDialog({ entries, onClose }: { entries: readonly Entry[]; onClose(): void }) {
  const search = useSignal('');
  const { make, notice } = useChange();
  const owners = namesApart(roster.value?.players ?? []);
  const found = entries.filter(({ name }) => name.toLowerCase().includes(search.value.trim().toLowerCase()));
  return (
    <Dialog title={t`Clear an entry`} icon="shared/medal" class="wide" onClose={onClose}>
      <label class="roster-field">
        {t`Name`}
        <input
          class="corner-field"
          type="search"
          value={search.value}
          onInput={(event) => (search.value = event.currentTarget.value)}
        />
      </label>
      {notice}
      {found.slice(0, MOST_SHOWN).map((entry) => (
        <div class="save-line" key={entry.id}>
          <Cat look={entry} />
          <p>
            <bdi>{entry.name}</bdi>
            {owners.get(entry.player) !== entry.name && (
              <bdi class="prose">{byOwner(owners.get(entry.player))}</bdi>
            )}
            <span class="prose quiet">{describeEntry(entry)}</span>
          </p>
          <Button
            icon="classroom/trash"
            testId="clear-entry"
            onPress={() => make(() => clearEntry(entry.player, entry))}
          >
            {t`Clear`}
          </Button>
        </div>
      ))}
      <p class="prose quiet" role="status">
        {found.length === 0 && t`No entries.`}
        {found.length > MOST_SHOWN && t`These are the latest ${MOST_SHOWN}. Type a name to find others.`}
      </p>
    </Dialog>
  );
}

/** What new players get, the passwords, the leaderboards and the deleted players, read again after every change to the roster. */
export function RosterExtras({ onShowPasswords }: { onShowPasswords(): void }) {
  const extras = useSignal<Extras | null>(null);
  const clearing = useSignal(false);
  const { make, notice } = useChange();
  // Where storage cannot be read, the page already says so.
  useEffect(
    () =>
      void readRosterExtras().then(
        (read) => (extras.value = read),
        () => {},
      ),
    [roster.value],
  );
  if (!extras.value || !roster.value) return null;

  const { entries, daysLeft } = extras.value;
  const { players, deleted, settings } = roster.value;
  const defaults = summary(settings);
  return (
    <>
      {(settings.grade ?? settings.pace ?? settings.source ?? settings.answers ?? settings.ceiling) !==
        null && (
        <p class="prose quiet" data-testid="for-new-players">
          {t`New players start with: ${defaults}.`}
        </p>
      )}
      <div class="corner-cards">
        {players.length > 0 && (
          <PasswordsCard players={players} on={settings.passwords} onShow={onShowPasswords} />
        )}
        <Card icon="shared/backpack" title={t`Today’s trip`}>
          <Options
            legend={t`Minutes that a trip lasts`}
            options={TRIP_MINUTES.map((value) => ({
              value,
              testId: `trip-minutes-${value}`,
              content: value,
            }))}
            chosen={settings.tripMinutes}
            onChoose={(tripMinutes) => make(() => changeClassSettings({ tripMinutes }))}
          />
        </Card>
        <Card icon="shared/medal" title={t`Leaderboards`}>
          <div class="corner-cards">
            <Toggle
              icon="shared/calm"
              label={t`Hide them`}
              testId="hide-leaderboards"
              on={settings.hideLeaderboards}
              onChange={(on) => make(() => changeClassSettings({ hideLeaderboards: on }))}
            />
            <Button icon="classroom/trash" testId="open-entries" onPress={() => (clearing.value = true)}>
              {t`Clear an entry`}
            </Button>
          </div>
          {notice}
        </Card>
        {deleted.length > 0 && <DeletedCard deleted={deleted} daysLeft={daysLeft} />}
        {clearing.value && <EntriesDialog entries={entries} onClose={() => (clearing.value = false)} />}
      </div>
    </>
  );
}
