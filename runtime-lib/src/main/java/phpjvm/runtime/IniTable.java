package phpjvm.runtime;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The known ini settings, with their defaults under the CLI. */
public final class IniTable {
    /** The bit of {@link Setting#access} that lets a running program change a setting. */
    public static final int USER = 1;

    /** Each line is an extension name, or an access mask and a setting name with an optional default value. */
    private static final String TABLE = """
            core
            4 allow_url_fopen=1
            4 allow_url_include=0
            6 arg_separator.input=&
            7 arg_separator.output=&
            6 auto_append_file
            6 auto_globals_jit=1
            6 auto_prepend_file
            7 default_charset=UTF-8
            7 default_mimetype=text/html
            4 disable_functions=
            7 display_errors=1
            7 display_startup_errors=1
            4 doc_root
            7 docref_ext=
            7 docref_root=
            6 enable_post_data_reading=1
            7 error_append_string
            7 error_log
            7 error_prepend_string
            7 error_reporting
            4 expose_php=1
            7 fatal_error_backtraces=1
            7 fiber.stack_size
            4 file_uploads=1
            7 highlight.comment=#FF8000
            7 highlight.default=#0000BB
            7 highlight.html=#000000
            7 highlight.keyword=#007700
            7 highlight.string=#DD0000
            7 html_errors=0
            7 ignore_repeated_errors=0
            7 ignore_repeated_source=0
            7 ignore_user_abort=0
            7 implicit_flush=1
            7 include_path=.:
            7 input_encoding
            7 internal_encoding
            7 log_errors=0
            7 max_execution_time=0
            6 max_file_uploads=20
            6 max_input_nesting_level=64
            6 max_input_time=-1
            6 max_input_vars=1000
            6 max_multipart_body_parts=-1
            7 memory_limit=128M
            4 open_basedir
            6 output_buffering=0
            7 output_encoding
            6 output_handler
            6 post_max_size=8M
            7 precision=14
            4 realpath_cache_size=4096K
            4 realpath_cache_ttl=120
            6 register_argc_argv=0
            7 report_memleaks=1
            6 request_order
            7 serialize_precision=-1
            6 short_open_tag=1
            4 sys_temp_dir
            7 unserialize_callback_func
            6 upload_max_filesize=2M
            4 upload_tmp_dir
            6 variables_order=EGPCS
            7 zend.assertions=1
            7 zend.enable_gc=1
            7 zend.exception_ignore_args=1
            7 zend.exception_string_param_max_len=15
            2 zend.multibyte=0
            standard
            7 assert.active=1
            7 assert.bail=0
            7 assert.callback
            7 assert.exception=1
            7 assert.warning=1
            7 auto_detect_line_endings=0
            6 mail.force_extra_parameters
            4 sendmail_path=/usr/sbin/sendmail -t -i
            7 default_socket_timeout=60
            7 from
            7 session.trans_sid_hosts=
            7 session.trans_sid_tags=a=href,area=href,frame=src,form=
            7 unserialize_max_depth=4096
            7 url_rewriter.hosts=
            7 url_rewriter.tags=form=
            7 user_agent
            bcmath
            7 bcmath.scale=0
            curl
            4 curl.cainfo=
            date
            7 date.default_latitude=31.7667
            7 date.default_longitude=35.2333
            7 date.sunrise_zenith=90.833333
            7 date.sunset_zenith=90.833333
            7 date.timezone=UTC
            filter
            6 filter.default=unsafe_raw
            6 filter.default_flags
            iconv
            7 iconv.input_encoding=
            7 iconv.internal_encoding=
            7 iconv.output_encoding=
            intl
            7 intl.default_locale
            7 intl.error_level=0
            7 intl.use_exceptions=0
            mbstring
            7 mbstring.detect_order
            6 mbstring.encoding_translation=0
            7 mbstring.http_input
            7 mbstring.http_output
            7 mbstring.internal_encoding
            7 mbstring.language=neutral
            7 mbstring.strict_detection=0
            7 mbstring.substitute_character
            mysqli
            7 mysqli.default_host
            7 mysqli.default_port=3306
            7 mysqli.default_pw
            7 mysqli.default_socket
            7 mysqli.default_user
            openssl
            2 openssl.cafile
            2 openssl.capath
            pcre
            7 pcre.backtrack_limit=1000000
            7 pcre.jit=1
            7 pcre.recursion_limit=100000
            session
            2 session.auto_start=0
            7 session.cache_expire=180
            7 session.cache_limiter=nocache
            7 session.cookie_domain=
            7 session.cookie_httponly=0
            7 session.cookie_lifetime=0
            7 session.cookie_partitioned=0
            7 session.cookie_path=/
            7 session.cookie_samesite=
            7 session.cookie_secure=0
            7 session.gc_divisor=100
            7 session.gc_maxlifetime=1440
            7 session.gc_probability=1
            7 session.lazy_write=1
            7 session.name=PHPSESSID
            7 session.referer_check=
            7 session.save_handler=files
            7 session.save_path=
            7 session.serialize_handler=php
            7 session.sid_bits_per_character=4
            7 session.sid_length=32
            7 session.use_cookies=1
            7 session.use_only_cookies=1
            7 session.use_strict_mode=0
            7 session.use_trans_sid=0
            pdo_mysql
            4 pdo_mysql.default_socket
            """;

    /** The settings by name. */
    public static final Map<String, Setting> SETTINGS = parseTable();

    /** One setting. {@code access} is PHP's INI_USER, INI_PERDIR and INI_SYSTEM mask. */
    public record Setting(
            String extension, int access, @Nullable String defaultValue) {}

    private IniTable() {}

    /** Returns true if ini_set() may change the setting {@code name}. */
    public static boolean isUserModifiable(String name) {
        Setting setting = SETTINGS.get(name);
        return setting != null && (setting.access() & USER) != 0;
    }

    private static Map<String, Setting> parseTable() {
        Map<String, Setting> settings = new HashMap<>(256);
        String extension = "";
        for (String line : TABLE.split("\n", 0)) {
            if (line.charAt(1) != ' ') {
                extension = line;
                continue;
            }
            int separator = line.indexOf('=');
            settings.put(
                    line.substring(2, separator < 0 ? line.length() : separator),
                    new Setting(extension, line.charAt(0) - '0', separator < 0 ? null : line.substring(separator + 1)));
        }
        return Collections.unmodifiableMap(settings);
    }
}
