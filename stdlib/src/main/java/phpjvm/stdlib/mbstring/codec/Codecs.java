package phpjvm.stdlib.mbstring.codec;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Factory methods for codecs. */
public final class Codecs {
    private Codecs() {}

    /** Returns the codec for the upper-case name of a Unicode form or of an encoding that the JDK lacks, or for a JDK charset name, or null. */
    public static @Nullable Codec findByName(String name) {
        return switch (name) {
            case "UTF-8", "UTF8" -> Utf8Codec.INSTANCE;
            case "ISO-8859-10" ->
                new SingleByteCodec("\u00A0ĄĒĢĪĨĶ§ĻĐŠŦŽ\u00ADŪŊ°ąēģīĩķ·ļđšŧž―ūŋĀÁÂÃÄÅÆĮČÉĘËĖÍÎÏ"
                        + "ÐŅŌÓÔÕÖŨØŲÚÛÜÝÞßāáâãäåæįčéęëėíîïðņōóôõöũøųúûüýþĸ");
            case "ISO-8859-14" ->
                new SingleByteCodec("\u00A0Ḃḃ£ĊċḊ§Ẁ©ẂḋỲ\u00AD®ŸḞḟĠġṀṁ¶ṖẁṗẃṠỳẄẅṡÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏ"
                        + "ŴÑÒÓÔÕÖṪØÙÚÛÜÝŶßàáâãäåæçèéêëìíîïŵñòóôõöṫøùúûüýŷÿ");
            case "ARMSCII-8" ->
                new SingleByteCodec("\u00A0\uFFFDև։)(»«—.՝,-֊…՜՛՞ԱաԲբԳգԴդԵեԶզԷէԸըԹթԺժԻիԼլԽխԾծԿկ"
                        + "ՀհՁձՂղՃճՄմՅյՆնՇշՈոՉչՊպՋջՌռՍսՎվՏտՐրՑցՒւՓփՔքՕօՖֆ՚\uFFFD");
            case "CP51932" -> new Cp51932Codec();
            case "HZ" -> new HzCodec();
            case "UTF-7" -> new Utf7Codec(false);
            case "UTF7-IMAP" -> new Utf7Codec(true);
            case "UTF-16",
                    "UTF-16BE",
                    "UTF-16LE",
                    "UTF-32",
                    "UTF-32BE",
                    "UTF-32LE",
                    "UCS-2",
                    "UCS-2BE",
                    "UCS-2LE",
                    "UCS-4",
                    "UCS-4BE",
                    "UCS-4LE" -> new WideCodec(name);
            default -> ofJdk(name, false);
        };
    }

    /** Returns the codec for a JDK charset, or null. See {@link SingleByteCodec} for {@code fillsGaps}. */
    public static @Nullable Codec ofJdk(String name, boolean fillsGaps) {
        Charset charset;
        try {
            charset = Charset.forName(name);
        } catch (IllegalArgumentException _) {
            return null;
        }
        if (!charset.canEncode()) return null;
        Codec general = new JdkCodec(charset);
        return general.getFixedWidth() == 1 && general.isAsciiCompatible()
                ? new SingleByteCodec(charset, fillsGaps)
                : general;
    }
}
