package phpjvm.stdlib.date;

import java.util.List;

/** The formats that strtotime() accepts, as listed under "Supported Date and Time Formats" in PHP's manual. At each position the longest match applies; ties go to the earlier format. */
final class TimeGrammar {
    /** Lower-case names indexed by their numeric value. Alternative spellings are separated by {@code |}. */
    static final List<String> WEEKDAYS = List.of(
            "sun|sunday|sundays",
            "mon|monday|mondays",
            "tue|tues|tuesday|tuesdays",
            "wed|wednes|wednesday|wednesdays",
            "thu|thur|thurs|thursday|thursdays",
            "fri|friday|fridays",
            "sat|saturday|saturdays");

    static final List<String> MONTHS = List.of(
            "jan|january|i",
            "feb|february|ii",
            "mar|march|iii",
            "apr|april|iv",
            "may|v",
            "jun|june|vi",
            "jul|july|vii",
            "aug|august|viii",
            "sep|sept|september|ix",
            "oct|october|x",
            "nov|november|xi",
            "dec|december|xii");

    static final List<String> ORDINALS = List.of(
            "this",
            "first|next",
            "second",
            "third",
            "fourth",
            "fifth",
            "sixth",
            "seventh",
            "eight|eighth",
            "ninth",
            "tenth",
            "eleventh",
            "twelfth");

    private static final String MICRO = "\302\265";

    /** Named subpatterns of the form {@code name=pattern}, in the syntax of {@link LongestMatchAutomaton}. */
    private static final List<String> SUBPATTERNS = List.of(
            "_=([ \t]|\302\240|\342\200\257)+",
            "gap=[ .\t-]*",
            "G=[01]?[0-9]|2[0-4]",
            "H=[01][0-9]|2[0-4]",
            "g=0?[1-9]|1[0-2]",
            "min=[0-5]?[0-9]",
            "i=[0-5][0-9]",
            "sec=<min>|60",
            "s=<i>|60",
            "fraction=.[0-9]+",
            "am=[AaPp].?m.?[\0\t ]",
            "zone=[(]?[A-Za-z]{1,6}[)]?|[A-Z][a-z]+([_/-][A-Za-z_]+)+",
            "offset=(GMT)?[+-](<G>(:?<min>)?|<H><i><s>|<H>:<i>:<s>)",
            "n=0?[0-9]|1[0-2]",
            "m=0[0-9]|1[0-2]",
            "j=([0-2]?[0-9]|3[01])([s][t]|[nr][d]|[t][h])?",
            "d=[0-2][0-9]|3[01]",
            "year=[0-9]{1,4}",
            "y=[0-9][0-9]",
            "Y=<y><y>",
            "week=<Y>-?W(0[1-9]|[1-4][0-9]|5[0-3])",
            "M=jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec",
            "F=<M>|january|february|march|april|june|july|august|september|october|november|december",
            "month=<F>|I{1,3}|I[VX]|VI{0,3}|XI{0,2}",
            "monthDay=<month><gap><j>([,.stndrh\t ]+|\0)",
            "time12=<g>([:.]<i>|[:.]<min>[:.]<s>)<_>?<am>",
            "time24=t?<G>[:.]<min>([:.]<sec>)?",
            "weekday=" + String.join("|", WEEKDAYS),
            "ordinal=last|previous|" + String.join("|", ORDINALS),
            "unit=ms|" + MICRO + "s|(msec|millisecond|" + MICRO
                    + "sec|microsecond|usec|sec|second|min|minute|hour|day|weekday|forth?night|month|year)s?|weeks|<weekday>");

    /** @param steps the actions that {@link TimeParser} runs on the matched text, one character each */
    record Notation(String steps, String pattern) {}

    static final List<Notation> NOTATIONS = List.of(
            new Notation("<", "yesterday"),
            new Notation("", "now"),
            new Notation("N", "noon"),
            new Notation("0", "midnight|today"),
            new Notation(">", "tomorrow"),
            new Notation("@", "@-?[0-9]+(.[0-9]{0,6})?"),
            new Notation("E", "(first|last) day of"),
            new Notation("!THB", "(back|front) of <G>(<_>?<am>)?"),
            new Notation("O", "<ordinal><_><weekday><_>of"),
            new Notation("TH:a", "<g><_>?<am>|<time12>|<g>:<i>:<s>[:.][0-9]+<am>"),
            new Notation("TH:", "t<G>|<time24>|t?<G>[:.]<min>[:.]<sec><fraction>"),
            new Notation("4", "t?<H><i>"),
            new Notation("THis", "t?<H><i><s>"),
            new Notation("Dmd", "<n>/<j>"),
            new Notation("Dmdy", "<n>/<j>/<year>"),
            new Notation("DXmd", "[+-]?<Y>-<m>-<d>|<Y>/<m>/<d>/?|<Y>/<n>/<j>|[+-][0-9]{5,19}-<m>-<d>"),
            new Notation("Dym1", "<Y>-<n>"),
            new Notation("Dymd", "<year>-<n>-<j>"),
            new Notation("DdMy", "<j><gap><month>[ .-]*<year>"),
            new Notation("DdmY", "<j>[.\t-]<n>[.-]<Y>"),
            new Notation("Ddmy", "<j>[.\t]<n>.<y>"),
            new Notation("DMy1", "<month><gap><Y>"),
            new Notation("DyM1", "<Y><gap><month>"),
            new Notation("DMdy", "<month><gap><j>[,.stndrh\t ]+<year>|<monthDay>"),
            new Notation("DdM", "<j><gap><month>"),
            new Notation("DYmd", "<Y><m><d>"),
            new Notation(
                    "TDYmdH:z",
                    "<Y>-<m>-<d>T<H>:<i>:<s><fraction><offset>?|<Y><m><d>T<G>:<i>:<s>|<Y>-<n>-<j>T<G>:<min>:<sec>|<Y>:<m>:<d> <H>:<i>:<s>"),
            new Notation("TDYmdHis", "<Y><m><d>t<G><i><s>"),
            new Notation("Dyj", "<Y>[.-]?(00[1-9]|0[1-9][0-9]|[12][0-9][0-9]|3[0-5][0-9]|36[0-6])"),
            new Notation("DYW", "<week>(-?[0-7])?"),
            new Notation("DMdy", "<M>-<d>-<year>"),
            new Notation("DyMd", "<year>-<M>-<d>"),
            new Notation("TDdMYH:z", "<j>/<M>/<Y>:<H>:<i>:<s><_><offset>"),
            new Notation("Y", "<Y>"),
            new Notation("A", "ago"),
            new Notation("w", "<weekday>|weekdays?"),
            new Notation("K", "(next|last|previous|this)<_>week"),
            new Notation("o", "<ordinal><_><unit>"),
            new Notation("DM", "<F>"),
            new Notation("Z", "<offset>|<zone>"),
            new Notation("DMdTH:a", "<monthDay><time12>"),
            new Notation("DMdTH:z", "<monthDay>(<time24>|t?<G>[:.]<min>[:.]<s><_>?(<offset>|<zone>))"),
            new Notation("+", "[+-]*[ \t]*[0-9]{1,13}<_>?(<unit>|week)"),
            new Notation("", "[.,\0\n]|<_>"));

    private TimeGrammar() {}

    static LongestMatchAutomaton createMatcher() {
        LongestMatchAutomaton matcher = new LongestMatchAutomaton();
        for (String part : SUBPATTERNS)
            matcher.definePattern(part.substring(0, part.indexOf('=')), part.substring(part.indexOf('=') + 1));
        for (Notation notation : NOTATIONS) matcher.addPattern(notation.pattern);
        return matcher;
    }

    /** Returns the index of the entry of {@code words} that contains the spelling {@code lowerWord}, or -1. */
    static int findWordIndex(List<String> words, String lowerWord) {
        for (int i = 0; i < words.size() && !lowerWord.isEmpty(); i++) {
            String spellings = words.get(i);
            for (int index = spellings.indexOf(lowerWord);
                    index >= 0;
                    index = spellings.indexOf(lowerWord, index + 1)) {
                int end = index + lowerWord.length();
                if ((index == 0 || spellings.charAt(index - 1) == '|')
                        && (end == spellings.length() || spellings.charAt(end) == '|')) return i;
            }
        }
        return -1;
    }

    /** Adds {@code amount} to the field for the unit {@code word}. Returns false if the unit is unknown. */
    static boolean addUnit(RelativeTime relativeTime, String word, long amount) {
        switch (word.endsWith("s") ? word.substring(0, word.length() - 1) : word) {
            case MICRO, MICRO + "sec", "usec", "microsecond" -> relativeTime.microseconds += amount;
            case "m", "msec", "millisecond" -> relativeTime.microseconds += 1000 * amount;
            case "sec", "second" -> relativeTime.seconds += amount;
            case "min", "minute" -> relativeTime.minutes += amount;
            case "hour" -> relativeTime.hours += amount;
            case "day" -> relativeTime.days += amount;
            case "week" -> relativeTime.days += 7 * amount;
            case "fortnight", "forthnight" -> relativeTime.days += 14 * amount;
            case "month" -> relativeTime.months += amount;
            case "year" -> relativeTime.years += amount;
            default -> {
                return false;
            }
        }
        return true;
    }
}
