import { msg } from '@lingui/core/macro';
import { namesApart } from '../../../app/classroom/names';
import { roster } from '../../../app/players/roster';
import { homeOf } from '../../../rules/camera/homes';
import type { Player } from '../../../rules/players/player';
import { LANGUAGES } from '../../../rules/words/language';
import { Cat } from '../../kit/cat';
import { PasswordPictures } from '../roster/password-pictures';
import { InOwnLanguage, Say, Sheet } from './sheet';

export const CARDS_A_SHEET = 8;

/** To cut out. */
export function SignInCards({ players }: { players: readonly Player[] }) {
  const names = namesApart(roster.value?.players ?? []);
  return (
    <Sheet kind="sign-in-cards">
      {players.map((player) => {
        const [
          {
            id,
            password,
            settings: { language },
          },
          home,
        ] = [player, homeOf(player)];
        return (
          <section key={id} lang={LANGUAGES[language].locale} data-testid="password-card">
            <InOwnLanguage language={language}>
              <h2>
                <bdi>{names.get(id)}</bdi>
              </h2>
              <div>
                <Cat look={player} silent />
                {password && <PasswordPictures password={password} />}
              </div>
              <p>
                <Say text={password ? msg`Tap your cat, and then your two pictures.` : msg`Tap your cat.`} />{' '}
                {home !== null && (
                  <b>
                    <Say text={msg`Your tablet is number ${home}.`} />
                  </b>
                )}
              </p>
            </InOwnLanguage>
          </section>
        );
      })}
    </Sheet>
  );
}
