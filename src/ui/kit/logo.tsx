import './logo.css';

export function Logo() {
  return (
    <h1 class="logo">
      <span>Mimi</span> <small>vs.</small> <span>Math</span>
    </h1>
  );
}
