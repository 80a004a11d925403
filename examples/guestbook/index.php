<?php
// A guestbook on SQLite: GUESTBOOK_DATABASE=/tmp/guestbook.sqlite phpjvm serve --root examples/guestbook

declare(strict_types=1);

function openDatabase(): PDO
{
    // Keep the database outside the document root, where it cannot be downloaded.
    $path = getenv('GUESTBOOK_DATABASE') ?: throw new RuntimeException('GUESTBOOK_DATABASE is not set');
    $database = new PDO("sqlite:$path");
    $database->exec('CREATE TABLE IF NOT EXISTS entries (id INTEGER PRIMARY KEY, message TEXT NOT NULL)');
    return $database;
}

function readField(string $name): string
{
    return is_string($_POST[$name] ?? null) ? trim($_POST[$name]) : '';
}

$database = openDatabase();
session_start(['cookie_httponly' => true, 'cookie_samesite' => 'Lax', 'use_strict_mode' => true]);
$token = $_SESSION['token'] ??= bin2hex(random_bytes(16));

if ($_SERVER['REQUEST_METHOD'] === 'POST') {
    if (!hash_equals($token, readField('token'))) {
        http_response_code(403);
        exit("The form has expired.\n");
    }
    $database->prepare('INSERT INTO entries (message) VALUES (?)')->execute([mb_substr(readField('message'), 0, 500)]);
    header('Location: /', response_code: 303);
    exit;
}
$messages = $database->query('SELECT message FROM entries ORDER BY id DESC LIMIT 50')->fetchAll(PDO::FETCH_COLUMN);
?>
<!doctype html>
<html lang="en">
<title>Guestbook</title>
<link rel="stylesheet" href="/style.css">
<h1>Guestbook</h1>
<form method="post">
  <input type="hidden" name="token" value="<?= $token ?>">
  <label>Message <input name="message" maxlength="500" required></label>
  <button>Sign</button>
</form>
<ul>
<?php foreach ($messages as $message): ?>
<li><?= htmlspecialchars($message) ?></li>
<?php endforeach ?>
</ul>
</html>
