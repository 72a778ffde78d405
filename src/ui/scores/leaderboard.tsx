import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Session } from '../../app/players/session';
import { entriesFor, leaderboardsHidden, type Entry } from '../../app/scores/leaderboards';
import { rankScores } from '../../rules/scores';
import { Cat } from '../kit/cat';
import { Sprite } from '../kit/sprite';
import { Tabs } from '../kit/tabs';
import './leaderboard.css';

interface Props {
  session: Session;
  game: string;
  /** A tab with no `board` shows them all. */
  tabs: readonly { name: string; board?: string }[];
  /** The board whose tab is open at first. */
  board?: string;
  columns: readonly { name: string; show(entry: Entry): ComponentChildren }[];
  /** Shown under the name. */
  describe?(entry: Entry): ComponentChildren;
  /** Turns the stored entries, which never change, into those that are ranked. */
  review?(entries: Entry[]): Entry[];
  /** The id of the new entry. */
  highlight?: string;
}

export function Leaderboard({ session, game, tabs, board, columns, describe, review, highlight }: Props) {
  const entries = useSignal<Entry[] | null>(null);
  const open = useSignal(
    Math.max(
      0,
      tabs.findIndex((tab) => tab.board === board),
    ),
  );
  const hidden = useSignal(false);
  useEffect(() => {
    void leaderboardsHidden().then(async (hide) => {
      hidden.value = hide;
      if (hide) return;
      const stored = await entriesFor(game, session);
      entries.value = review?.(stored) ?? stored;
    });
  }, [game, highlight]);
  if (hidden.value)
    return (
      <p class="prose quiet" data-testid="leaderboard">
        {t`Your teacher has put the leaderboards away.`}
      </p>
    );

  const shown = tabs[open.value]?.board;
  const rows = rankScores(entries.value?.filter((entry) => !shown || entry.board === shown) ?? [], highlight);
  return (
    <div class="leaderboard" data-testid="leaderboard">
      <Tabs
        label={t`Leaderboards`}
        names={tabs.map(({ name }) => name)}
        open={open.value}
        onOpen={(index) => (open.value = index)}
      >
        <table>
          <thead>
            <tr>
              <th>
                <span class="unseen">{t`Rank`}</span>
              </th>
              <th>{t`Name`}</th>
              {columns.map(({ name }) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id} data-testid="leaderboard-entry" aria-current={row.id === highlight}>
                <td>{row.rank}</td>
                <td>
                  <div class="who">
                    <Cat look={row} />
                    <p>
                      <bdi>{row.name}</bdi>
                      {row.id === highlight && (
                        <Sprite
                          name="shared/star"
                          label={t({ message: 'New', context: 'entry on a leaderboard' })}
                        />
                      )}
                      {describe && <span class="prose quiet">{describe(row)}</span>}
                    </p>
                  </div>
                </td>
                {columns.map(({ name, show }) => (
                  <td key={name}>{show(row)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {entries.value && rows.length === 0 && (
          <p class="prose quiet nobody">{t`Nobody yet. It could be you!`}</p>
        )}
      </Tabs>
    </div>
  );
}
