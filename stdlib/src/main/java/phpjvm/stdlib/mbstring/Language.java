package phpjvm.stdlib.mbstring;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An mbstring language, which determines the encodings that "auto" detects after ASCII, and the mail encodings. */
record Language(String name, String code, String detectOrder, String mailCharset, boolean base64Headers) {
    static final Language NEUTRAL = new Language("neutral", "neutral", "UTF-8", "UTF-8", true);

    private static final List<Language> ALL = List.of(
            NEUTRAL,
            new Language("uni", "universal", "UTF-8", "UTF-8", true),
            new Language("English", "en", "UTF-8", "ISO-8859-1", false),
            new Language("German", "de", "UTF-8", "ISO-8859-15", false),
            new Language("Japanese", "ja", "JIS,UTF-8,EUC-JP,SJIS", "ISO-2022-JP", true),
            new Language("Korean", "ko", "UTF-8,EUC-KR,UHC", "ISO-2022-KR", true),
            new Language("Russian", "ru", "UTF-8,KOI8-R,Windows-1251,CP866", "KOI8-R", false),
            new Language("Turkish", "tr", "UTF-8,Windows-1254,ISO-8859-9", "ISO-8859-9", false),
            new Language("Ukrainian", "ua", "UTF-8,KOI8-U", "KOI8-U", false),
            new Language("Armenian", "hy", "UTF-8", "ArmSCII-8", false),
            new Language("Simplified Chinese", "zh-cn", "UTF-8,EUC-CN,CP936", "HZ", true),
            new Language("Traditional Chinese", "zh-tw", "UTF-8,EUC-TW,BIG-5", "BIG-5", true));

    static @Nullable Language findByName(String requestedName) {
        for (Language language : ALL) {
            if (language.name.equalsIgnoreCase(requestedName) || language.code.equalsIgnoreCase(requestedName))
                return language;
        }
        return null;
    }
}
