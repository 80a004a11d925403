package phpjvm.packager.discovery;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Adds the files that a Composer autoloader can load. */
final class ComposerDiscovery {
    private final FileSet files;
    private final Map<String, VendorDirectory> vendorDirectories = new TreeMap<>();

    /** Canonical; only those outside a vendor directory. */
    private final Set<String> packageDirectories = new HashSet<>();

    ComposerDiscovery(FileSet files) {
        this.files = files;
    }

    List<VendorDirectory> getVendorDirectories() {
        return List.copyOf(vendorDirectories.values());
    }

    /** Returns true if Composer installed or generated the file at the canonical {@code path}. */
    boolean isInstalled(String path) {
        return files.layout.findVendorDirectory(path) != null
                || packageDirectories.stream().anyMatch(directory -> PathNames.isWithin(path, directory));
    }

    /** Does nothing unless {@code file} is the autoload.php of a vendor directory. */
    void followAutoloader(FileSet.DiscoveredFile file) {
        String path = PathNames.getParent(file.path);
        if (!file.path.endsWith("/autoload.php") || !files.layout.isVendorDirectory(path)) return;
        // A pattern that merely matches the autoloader of some tool does not load that tool.
        if (file.reason.kind() != InclusionReason.Kind.INCLUDE && !isProjectVendor(path)) return;
        if (vendorDirectories.containsKey(path)) return;
        VendorDirectory vendor = new VendorDirectory(files.fileSystem, path);
        vendorDirectories.put(path, vendor);
        addPackages(vendor, path, new InclusionReason(InclusionReason.Kind.COMPOSER_PACKAGE, file.path, 0));
        for (String mapFile : vendor.listAutoloadMaps()) {
            for (PartialPath target : vendor.readAutoloadMap(mapFile)) addAutoloadTarget(mapFile, target, path);
        }
        // Frameworks find the project directory by this file.
        files.addFile(
                new AccessPath(files.layout.getBaseDirectory(), true).resolveChild(ComposerManifest.FILE_NAME),
                new InclusionReason(InclusionReason.Kind.COMPOSER_MANIFEST, file.path, 0));
    }

    private boolean isProjectVendor(String vendorPath) {
        String directory = PathNames.getParent(vendorPath);
        String base = files.layout.getBaseDirectory();
        while (!PathNames.isWithin(base, directory)) {
            if (files.fileSystem.resolvePath(directory + "/" + ComposerManifest.FILE_NAME) != null) return false;
            directory = PathNames.getParent(directory);
        }
        return true;
    }

    private void addPackages(VendorDirectory vendor, String vendorPath, InclusionReason reason) {
        List<String> trees = new ArrayList<>(List.of(vendorPath));
        for (String installPath : vendor.listPackageDirectories()) {
            RecordingFileSystem.Entry entry = files.fileSystem.resolvePath(installPath);
            if (entry == null || PathNames.isWithin(entry.path(), vendorPath)) continue;
            if (files.layout.containsEntry(entry.path())) continue;
            packageDirectories.add(entry.path());
            files.addPackageDirectory(entry.path());
            if (!PathNames.isWithin(installPath, vendorPath)) trees.add(installPath);
        }
        for (String tree : trees) files.addTree(files.toAccessPath(reason.origin(), tree, true), reason);
    }

    private void addAutoloadTarget(String mapFile, PartialPath target, String vendorPath) {
        AccessPath accessPath = files.toAccessPath(mapFile, target.text(), target.anchored());
        if (mapFile.endsWith("/include_paths.php")) files.includePath.add(accessPath.path());
        if (files.addFile(accessPath, new InclusionReason(InclusionReason.Kind.COMPOSER_FILE, mapFile, 0)) != null)
            return;
        // The vendor directory has been added, except for its dot directories.
        if (PathNames.isWithin(accessPath.path(), vendorPath)
                && !accessPath.path().substring(vendorPath.length()).contains("/.")) return;
        boolean isProjectDirectory = files.layout.containsEntry(accessPath.path())
                || accessPath.path().equals(files.layout.getBaseDirectory());
        files.addMatches(
                accessPath,
                name -> PathNames.hasPhpExtension(name)
                        && (!isProjectDirectory
                                || SourcePatterns.declaresClass(files.fileSystem.readFile(
                                        accessPath.resolveChild(name).path()))),
                new InclusionReason(InclusionReason.Kind.COMPOSER_DIRECTORY, mapFile, 0));
    }
}
