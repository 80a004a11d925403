<?php
ini_set('precision', '10');
echo 'booting';

$handler = function () {
    switch (strtok($_SERVER['REQUEST_URI'], '?')) {
        case '/input':
            echo json_encode([$_GET, $_POST, $_COOKIE, $_REQUEST, file_get_contents('php://input')]);
            break;
        case '/count': echo count($_GET); break;
        case '/upload':
            $file = $_FILES['f'];
            echo json_encode([
                $_POST, $file['name'], $file['error'], $file['size'], is_uploaded_file($file['tmp_name'][0]),
                bin2hex(file_get_contents($file['tmp_name'][0])), move_uploaded_file(__FILE__, $_GET['to']),
                move_uploaded_file($file['tmp_name'][1], $_GET['to']),
            ]);
            header('X-Temporary: ' . $file['tmp_name'][0]);
            break;
        case '/headers':
            http_response_code(201);
            header('X-One: a');
            header('x-one: b');
            header('X-Gone: 1');
            header_remove('x-gone');
            header("X-Echo: {$_GET['echo']}");
            header('Content-Type: text/plain');
            setcookie('a', 'b c', ['path' => '/', 'httponly' => true, 'samesite' => 'Lax']);
            setcookie('old');
            file_put_contents('php://stdout', 'for the log');
            echo PHP_SAPI, ' ', getallheaders()['X-Sent'], ' ', $_SERVER['HTTP_X_SENT'], ' ', $_SERVER['REMOTE_ADDR'];
            break;
        case '/stream':
            echo "first\n";
            flush();
            while (!file_exists($_GET['gate'])) usleep(1000);
            echo "second\n";
            break;
        case '/mess':
            $id = $_GET['id'];
            $found = [
                $_GET, $_POST, $_COOKIE, $_SERVER['mark'] ?? null,  $_SESSION ?? null, headers_list(),
                http_response_code(), ob_get_level(), error_get_last(), ini_get('precision'), error_reporting() === E_ALL,
            ];
            $_POST['mark'] = $_SERVER['mark'] =  $_SESSION['mark'] = $id;
            header("X-Id: $id", false, 202);
            ini_set('precision', '3');
            error_reporting(0);
            trigger_error("of $id");
            register_shutdown_function(fn() => print " $id");
            ob_start();
            echo json_encode($found);
            if ($id % 3 == 0) exit;
            break;
    }
};
while (frankenphp_handle_request(function () use ($handler) {
    // The upload route sets a header last.
    if (isset($_GET['to'])) ob_start();
    $handler();
}));
