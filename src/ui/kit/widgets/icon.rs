//! Line icons on a 24-unit grid.

use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Back,
    Forward,
    Close,
    Check,
    Plus,
    Minus,
    Settings,
    Info,
    Warning,
    Copy,
    Share,
    Download,
    Upload,
    Play,
    Pause,
    Stop,
    StepBack,
    StepForward,
    ToStart,
    ToEnd,
    Undo,
    Refresh,
    Shuffle,
    Sort,
    Rotate,
    List,
    Grid,
    Chart,
    Book,
    Bulb,
    Robot,
    Eye,
    Edit,
    Trash,
    People,
    Talk,
    Globe,
    Scales,
    Lock,
}

impl Icon {
    /// The icon in the colour of the text. Screen readers skip it, so its control needs a name.
    pub fn view(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.path()} /></svg> }
    }

    fn path(self) -> &'static str {
        match self {
            Self::Back => "M15 5l-7 7 7 7",
            Self::Scales => "M12 4v16M8 20h8M5 7h14M5 7l-3 7q3 3 6 0zM19 7l-3 7q3 3 6 0z",
            Self::Lock => "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
            Self::Forward => "M9 5l7 7-7 7",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Check => "M5 13l5 5 9-11",
            Self::Plus => "M12 5v14M5 12h14",
            Self::Minus => "M5 12h14",
            Self::Settings => {
                "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0a3 3 0 1 0 -6 0M5 17a3 3 0 1 0 6 0a3 3 0 1 0 -6 0"
            }
            Self::Info => "M3 12a9 9 0 1 0 18 0a9 9 0 1 0 -18 0M12 11v5M12 7.8v.1",
            Self::Warning => "M12 4l9.5 16h-19zM12 10v4M12 17v.1",
            Self::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
            Self::Share => "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
            Self::Download => "M12 4v11M7 11l5 5 5-5M5 20h14",
            Self::Upload => "M12 16V5M7 9l5-5 5 5M5 20h14",
            Self::Play => "M8 5l11 7-11 7z",
            Self::Pause => "M8 5v14M16 5v14",
            Self::Stop => "M6 6h12v12H6z",
            Self::StepBack => "M17 6l-8 6 8 6zM6 6v12",
            Self::StepForward => "M7 6l8 6-8 6zM18 6v12",
            Self::ToStart => "M19 6l-6 6 6 6M13 6l-6 6 6 6M4 6v12",
            Self::ToEnd => "M5 6l6 6-6 6M11 6l6 6-6 6M20 6v12",
            Self::Undo => "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
            Self::Refresh => "M19 9a7.5 7.5 0 1 0 .3 5M20 4v5h-5",
            Self::Shuffle => "M3 7h4l8 10h6M3 17h4l8-10h6M18 4l3 3-3 3M18 14l3 3-3 3",
            Self::Sort => "M4 6h9M4 12h6M4 18h3M17 5v14M13 15l4 4 4-4",
            Self::Rotate => "M3 12h14v8H3zM7 8V3h8v5M19 5a4 4 0 0 1 2 4",
            Self::List => "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
            Self::Grid => "M4 5h16v14H4zM4 11h16M9.3 5v14M14.7 5v14",
            Self::Chart => "M4 4v16h16M8 15l4-5 3 3 5-6",
            Self::Book => "M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",
            Self::Bulb => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
            Self::Robot => "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
            Self::Eye => "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0 -6 0",
            Self::Edit => "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
            Self::Trash => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
            Self::People => {
                "M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0M2.5 20c0-8 13-8 13 0M16 5c3.5 1 3.5 5 0 6M18 15q3.5 1.5 3.5 5"
            }
            Self::Talk => "M4 5h16v11h-9l-4 4v-4H4zM8.5 10.5h.1M12 10.5h.1M15.5 10.5h.1",
            Self::Globe => "M3 12a9 9 0 1 0 18 0a9 9 0 1 0 -18 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
        }
    }
}
