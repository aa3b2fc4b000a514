package window

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"syscall/js"

	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/window/internal/input"
)

// transfer moves files between the player's device and the browser's storage.
type transfer struct {
	window *window
	queue  *input.Queue
	// chooser is the page's unseen file input, and folder where its files go.
	chooser js.Value
	folder  string
}

func newTransfer(w *window, queue *input.Queue) *transfer {
	t := &transfer{window: w, queue: queue, chooser: document.Call("getElementById", "upload")}
	listen(t.chooser, "change", func(js.Value) {
		go t.receive(page.Get("Array").Call("from", t.chooser.Get("files")), t.folder)
		t.chooser.Set("value", "") // so that the same file can be chosen again
	})
	dropped := w.app.Store.Path("uploads")
	listen(page, "drop", func(event js.Value) {
		event.Call("preventDefault")
		event.Call("stopPropagation")
		go t.receive(page.Get("Array").Call("from", event.Get("dataTransfer").Get("files")), dropped)
	})
	return t
}

func (t *transfer) Upload(folder string, extensions []string) {
	t.folder = folder
	t.chooser.Set("accept", strings.Join(extensions, ","))
	t.chooser.Call("click")
}

func (t *transfer) receive(files js.Value, folder string) {
	var paths []string
	for i := range files.Length() {
		file := files.Index(i)
		name := file.Get("name").String()
		data, err := read(file)
		if err != nil {
			err = &store.FileError{Path: name, Err: err}
		} else {
			name, err = store.WriteBeside(filepath.Join(folder, name), data)
		}
		if err != nil {
			t.window.later(func() { t.window.app.Report(err) })
		} else {
			paths = append(paths, name)
		}
	}
	t.queue.Drop(paths)
}

// read waits for the content of a JavaScript File.
func read(file js.Value) ([]byte, error) {
	err := store.Large.Check(int64(file.Get("size").Float()))
	if err != nil {
		return nil, err
	}
	settled := make(chan js.Value, 1)
	settle := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0]
		return nil
	})
	defer settle.Release()
	file.Call("arrayBuffer").Call("then", settle, settle)
	outcome := <-settled
	if !outcome.InstanceOf(page.Get("ArrayBuffer")) {
		return nil, errors.New(fmt.Sprint(outcome.Get("message")))
	}
	data := make([]byte, outcome.Get("byteLength").Int())
	js.CopyBytesToGo(data, page.Get("Uint8Array").New(outcome))
	return data, nil
}

func (t *transfer) Download(path string) {
	data, err := store.Large.ReadFile(path)
	if !t.window.app.Report(err) {
		download(filepath.Base(path), data)
	}
}

func download(name string, data []byte) {
	bytes := page.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	options := page.Get("Object").New()
	options.Set("type", "application/octet-stream") // or the browser adds an extension of its own
	blob := page.Get("Blob").New(page.Get("Array").Call("of", bytes), options)
	address := page.Get("URL").Call("createObjectURL", blob)
	link := document.Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	const minute = 60_000
	page.Call("setTimeout", page.Get("URL").Get("revokeObjectURL").Call("bind", page.Get("URL"), address), minute)
}

// keepScreenshot downloads it, since a few would fill the browser's storage.
func keepScreenshot(_ store.Store, name string, picture []byte) (path string, err error) {
	download(name, picture)
	return name, nil
}
