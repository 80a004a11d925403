package phpjvm.stdlib.libxml;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.value.Resource;

/** The libxml settings and errors of one context. */
public final class LibxmlState implements Traceable, RequestSnapshot.Restorable {
    final List<XmlError> errors = new ArrayList<>();

    @Nullable
    XmlError lastError;

    boolean usesInternalErrors;
    boolean entityLoaderDisabled;

    /** The callback of {@code libxml_set_external_entity_loader()}. An owned reference. */
    @Nullable
    Callback entityLoader;

    /** The resource of {@code libxml_set_streams_context()}. An owned reference. */
    @Nullable
    Resource streamContext;

    public LibxmlState(Context context) {}

    static LibxmlState of(Context context) {
        return context.getState(LibxmlState.class);
    }

    @Override
    public Runnable captureState(RequestSnapshot snapshot) {
        boolean savedUsesInternalErrors = usesInternalErrors;
        boolean savedEntityLoaderDisabled = entityLoaderDisabled;
        Callback savedEntityLoader = entityLoader;
        Resource savedStreamContext = streamContext;
        snapshot.retainUntilClose(savedEntityLoader);
        snapshot.retainUntilClose(savedStreamContext);
        return () -> {
            usesInternalErrors = savedUsesInternalErrors;
            entityLoaderDisabled = savedEntityLoaderDisabled;
            snapshot.transferOwnership(entityLoader, savedEntityLoader);
            snapshot.transferOwnership(streamContext, savedStreamContext);
            entityLoader = savedEntityLoader;
            streamContext = savedStreamContext;
            errors.clear();
            lastError = null;
        };
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(entityLoader);
        visitor.visit(streamContext);
    }
}
