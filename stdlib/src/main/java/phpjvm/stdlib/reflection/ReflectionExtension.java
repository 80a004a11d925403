package phpjvm.stdlib.reflection;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.IniTable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.core.CoreConstants;

/** Reflects an extension. */
@BuiltinClass(
        value = "ReflectionExtension",
        interfaces = "Reflector",
        flags = Reflection.REFLECTOR_FLAGS,
        properties = @BuiltinClass.Prop(name = "name", type = "string"))
public class ReflectionExtension extends AbstractReflector {
    private @Nullable String name;

    public ReflectionExtension(PhpClass cls) {
        super(cls);
    }

    static @Nullable ReflectionExtension of(Context context, @Nullable String name) {
        if (name == null) return null;
        ReflectionExtension reflector = new ReflectionExtension(context.prepareBuiltinClass("ReflectionExtension"));
        reflector.construct(name);
        return reflector;
    }

    private List<String> listMemberNames(String kind) {
        return getContext().builtins.listExtensionMembers(getName(), kind);
    }

    private List<PhpClass> listClasses() {
        List<PhpClass> classes = new ArrayList<>();
        for (String member : listMemberNames(Builtins.CLASS))
            classes.add(getContext().classes.requireClass(member));
        return classes;
    }

    @Builtin("__construct")
    public void construct(String name) {
        for (String extension : getContext().builtins.listExtensions()) {
            if (!extension.equalsIgnoreCase(name)) continue;
            this.name = extension;
            setPropertyUnchecked("name", extension);
            return;
        }
        throw Reflection.createException("Extension \"" + name + "\" does not exist");
    }

    @Builtin("__toString")
    public String describe() {
        StringBuilder text = new StringBuilder("Extension [ <persistent> extension #");
        text.append(getContext().builtins.listExtensions().indexOf(getName()) + " " + getName() + " version "
                + getVersion() + " ] {\n");
        List<String> constants = new ArrayList<>();
        for (String member : listConstantNames())
            constants.add(ReflectionConstant.formatConstant(getContext(), member));
        List<String> functions = new ArrayList<>();
        for (String member : listMemberNames(Builtins.FUNCTION))
            functions.add(
                    FunctionFormatter.formatFunction(getContext().functions.requireFunction(member), null, null, ""));
        List<String> classes = new ArrayList<>();
        for (PhpClass member : listClasses()) classes.add(ClassFormatter.formatClass(member, null));
        appendSection(text, "Constants [" + constants.size() + "]", String.join("", constants));
        appendSection(text, "Functions", String.join("", functions));
        appendSection(text, "Classes [" + classes.size() + "]", String.join("\n", classes));
        return text + "}\n";
    }

    private static void appendSection(StringBuilder text, String title, String body) {
        if (!body.isEmpty()) text.append("\n  - " + title + " {\n" + body.replaceAll("(?md)^(?=.)", "    ") + "  }\n");
    }

    private List<String> listConstantNames() {
        List<String> names = listMemberNames(Builtins.CONSTANT);
        names.addAll(listMemberNames(Builtins.COMPUTED_CONSTANT));
        return names;
    }

    @Builtin(value = "getName", flags = Flags.TENTATIVE)
    public String getName() {
        return Reflection.requireInitialized(name);
    }

    @Builtin(value = "getVersion", flags = Flags.TENTATIVE)
    @PhpType("?string")
    public String getVersion() {
        return CoreConstants.PHP_VERSION;
    }

    @Builtin(value = "getFunctions", flags = Flags.TENTATIVE)
    public PhpArray getFunctions() {
        PhpArray functions = new PhpArray();
        for (String member : listMemberNames(Builtins.FUNCTION))
            functions.put(member, ReflectionFunction.of(getContext().functions.requireFunction(member), null));
        return functions;
    }

    @Builtin(value = "getConstants", flags = Flags.TENTATIVE)
    public PhpArray getConstants() {
        PhpArray constants = new PhpArray();
        for (String member : listConstantNames())
            constants.put(
                    member, Reflection.requireInitialized(getContext().constants.findConstant(member)));
        return constants;
    }

    @Builtin(value = "getClasses", flags = Flags.TENTATIVE)
    public PhpArray getClasses() {
        return ReflectionClass.createReflectorsByName(listClasses());
    }

    @Builtin(value = "getClassNames", flags = Flags.TENTATIVE)
    public PhpArray getClassNames() {
        return ReflectionClass.listNames(listClasses());
    }

    @Builtin(value = "getINIEntries", flags = Flags.TENTATIVE)
    public PhpArray getIniEntries() {
        String extension = Bytes.toLowerCase(getName());
        PhpArray entries = new PhpArray();
        for (String setting : new TreeSet<>(IniTable.SETTINGS.keySet())) {
            if (Objects.requireNonNull(IniTable.SETTINGS.get(setting))
                    .extension()
                    .equals(extension))
                entries.put(setting, Objects.requireNonNullElse(getContext().ini.get(setting), Null.NULL));
        }
        return entries;
    }

    @Builtin(value = "info", flags = Flags.TENTATIVE)
    public void info() {
        StringBuilder text = new StringBuilder("\n" + getName() + "\n\n" + getName() + " => enabled\n");
        PhpArray entries = getIniEntries();
        if (!entries.isEmpty()) text.append("\nDirective => Local Value => Master Value\n");
        for (int position = entries.getFirstPosition(); position >= 0; position = entries.getNextPosition(position)) {
            String setting = entries.getKeyAt(position).toString();
            text.append(setting + " => " + formatSetting(getContext().ini.get(setting)) + " => "
                    + formatSetting(getContext().ini.getInitial(setting)) + "\n");
        }
        getContext().output.write(text.toString());
    }

    private static String formatSetting(@Nullable String value) {
        return value == null || value.isEmpty() ? "no value" : value;
    }

    @Builtin(value = "isPersistent", flags = Flags.TENTATIVE)
    public boolean isPersistent() {
        return true;
    }

    @Builtin(value = "isTemporary", flags = Flags.TENTATIVE)
    public boolean isTemporary() {
        return false;
    }
}
