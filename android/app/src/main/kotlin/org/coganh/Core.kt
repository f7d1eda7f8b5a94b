package org.coganh

import android.content.Context
import android.os.Handler
import android.os.Looper
import org.coganh.core.App
import org.coganh.core.Config
import org.coganh.core.Effect
import org.coganh.core.Event
import org.coganh.core.Screen
import org.coganh.core.Shell
import org.coganh.view.AnimationClock
import java.util.concurrent.ExecutorService
import java.util.concurrent.Executors

/** The running core. Events may come from any thread; screens and effects go to the main one. */
class Core(context: Context, config: Config) : Shell {
    private val main: Handler = Handler(Looper.getMainLooper())

    /** Keeps the loading of the native library off the main thread, and events in order behind it. */
    val queue: ExecutorService = Executors.newSingleThreadExecutor()
    val app: App by lazy {
        App(context.filesDir.path, config, this).apply { allowHosting(BundledWebApp(context.assets)) }
    }
    val clock: AnimationClock = AnimationClock()
    private val http: Http = Http(::send)
    private val sounds: Sounds = Sounds(context.cacheDir)

    var screen: Screen? = null
        private set

    /** The activity that is in sight. */
    var front: Shell? = null
        set(shell) {
            field = shell
            screen?.let { shell?.show(it) }
        }

    fun send(event: Event): Unit = queue.execute { app.send(event) }

    /** Runs [then] once the core has answered [event], which it may do with no new screen. */
    fun ask(event: Event, then: () -> Unit): Unit = queue.execute {
        app.send(event)
        app.screen()
        main.post(then)
    }

    override fun show(screen: Screen) {
        main.post {
            if (this.screen == null) queue.execute(sounds::load)
            this.screen = screen
            front?.show(screen)
        }
    }

    override fun perform(effect: Effect) {
        when (effect) {
            is Effect.Fetch -> http.fetch(effect.request)
            is Effect.CancelFetch -> http.cancel(effect.id)
            is Effect.Sound -> sounds.play(effect.name)
            is Effect.SaveFile -> main.post { front?.perform(effect) ?: send(Event.FileNotSaved(cancelled = false)) }
            else -> main.post { front?.perform(effect) }
        }
    }
}
