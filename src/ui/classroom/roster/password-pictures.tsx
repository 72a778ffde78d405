import { PASSWORD_PICTURES } from '../../../content/password-pictures';
import type { Password } from '../../../rules/players/password';
import { Sprite } from '../../kit/sprite';
import { useWords } from '../../kit/use-words';
import './passwords.css';

export function PasswordPictures({ password }: { password: Password }) {
  const { shown } = useWords();
  return (
    <ol class="password-shown" data-testid="password" data-value={password.join(' ')}>
      {password.map((picture, place) => {
        const { name = '', sprite = '' } = PASSWORD_PICTURES[picture] ?? {};
        return (
          <li key={place}>
            <Sprite name={sprite} />
            {place + 1}. {shown(name)}
          </li>
        );
      })}
    </ol>
  );
}
