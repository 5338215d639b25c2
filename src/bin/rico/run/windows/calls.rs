//! Safe forms of the Windows calls that the runner makes.

use crate::sys::win32::{JOBOBJECTINFOCLASS::*, *};
use std::fs::File;
use std::io;
use std::mem::size_of;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::ptr::{null, null_mut};
use std::sync::OnceLock;
use std::time::Duration;

fn checked(answer: BOOL) -> io::Result<()> {
    if answer == 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

/// # Safety
/// `handle` is what a call has just returned: a new handle, or its sign of failure.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    checked(BOOL::from(!handle.is_null() && handle as isize != INVALID_HANDLE_VALUE))?;
    Ok(OwnedHandle::from_raw_handle(handle))
}

/// Windows counts time in units of 100 ns.
fn duration(ticks: u64) -> Duration {
    Duration::from_nanos(100 * ticks)
}

/// The reader and the writer. Neither is inherited unless it is given to a command.
pub fn pipe() -> io::Result<(File, File)> {
    let (mut reader, mut writer) = (null_mut(), null_mut());
    // SAFETY: the call writes two new handles.
    unsafe {
        checked(CreatePipe(&mut reader, &mut writer, null(), 1 << 16))?;
        Ok((owned(reader)?.into(), owned(writer)?.into()))
    }
}

/// A set of processes, which end when it is dropped. A crash there opens no dialog.
pub struct JobObject(OwnedHandle);

impl JobObject {
    pub fn new() -> io::Result<Self> {
        Self::with_limits(
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
        )
    }

    fn with_limits(flags: u32) -> io::Result<Self> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = flags;
        let size = std::mem::size_of_val(&limits) as u32;
        // SAFETY: the call reads `size` bytes of `limits`.
        unsafe {
            let job = owned(CreateJobObjectW(null(), null()))?;
            checked(SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                std::ptr::addr_of!(limits).cast(),
                size,
            ))?;
            Ok(JobObject(job))
        }
    }

    pub fn add(&self, process: HANDLE) -> io::Result<()> {
        // SAFETY: the call takes two handles, and fails if either is none.
        checked(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), process) })
    }

    pub fn terminate(&self) {
        // SAFETY: the call takes a handle and a number.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    /// `T` must be the plain struct that goes with `class`.
    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut answer = T::default();
        // SAFETY: the call writes no more than the size that it is told, and any bits are a `T`.
        unsafe {
            QueryInformationJobObject(
                self.0.as_raw_handle(),
                class,
                std::ptr::addr_of_mut!(answer).cast(),
                size_of::<T>() as u32,
                null_mut(),
            )
        };
        answer
    }

    /// Of all its processes, those that have ended too.
    pub fn cpu(&self) -> Duration {
        let totals: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query(JobObjectBasicAccountingInformation);
        duration((totals.TotalUserTime + totals.TotalKernelTime) as u64)
    }

    /// The ids of its first 32 living processes.
    pub fn members(&self) -> Vec<u32> {
        let list: JOBOBJECT_BASIC_PROCESS_ID_LIST = self.query(JobObjectBasicProcessIdList);
        list.ProcessIdList
            .iter()
            .take(list.NumberOfProcessIdsInList as usize)
            .map(|&id| id as u32)
            .collect()
    }
}

/// Puts this process in a job that is never closed but by its end. So not even a child that was being
/// started at that moment, and had no job of its own yet, is left.
pub fn end_children_with_this_process() {
    static OWN: OnceLock<io::Result<JobObject>> = OnceLock::new();
    OWN.get_or_init(|| {
        let job = JobObject::with_limits(JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE)?;
        // SAFETY: the call takes nothing, and returns a constant.
        job.add(unsafe { GetCurrentProcess() })?;
        Ok(job)
    });
}

/// Lets a process that was created suspended run, and returns its one thread.
pub fn resume(pid: u32) -> io::Result<OwnedHandle> {
    let mut entry =
        THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..THREADENTRY32::default() };
    // SAFETY: the calls write an entry of the size that it states, and their handles are checked.
    unsafe {
        let threads = owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
        checked(Thread32First(threads.as_raw_handle(), &mut entry))?;
        while entry.th32OwnerProcessID != pid {
            checked(Thread32Next(threads.as_raw_handle(), &mut entry))?;
        }
        let thread = owned(OpenThread(
            THREAD_SUSPEND_RESUME | THREAD_QUERY_INFORMATION,
            0,
            entry.th32ThreadID,
        ))?;
        checked(BOOL::from(ResumeThread(thread.as_raw_handle()) != u32::MAX))?;
        Ok(thread)
    }
}

pub fn thread_cpu(thread: &OwnedHandle) -> Duration {
    let [mut created, mut ended, mut kernel, mut user] = <[FILETIME; 4]>::default();
    // SAFETY: the call writes the four times.
    unsafe {
        GetThreadTimes(thread.as_raw_handle(), &mut created, &mut ended, &mut kernel, &mut user)
    };
    let ticks =
        |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    duration(ticks(kernel) + ticks(user))
}

/// All zeros if the process cannot be asked.
pub fn memory_of(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the call writes no more than the size that it is told.
    unsafe {
        K32GetProcessMemoryInfo(
            process.as_raw_handle(),
            &mut counters,
            size_of::<PROCESS_MEMORY_COUNTERS>() as u32,
        )
    };
    counters
}

pub fn open_to_measure(pid: u32) -> io::Result<OwnedHandle> {
    // SAFETY: the call takes numbers, and returns a new handle or null.
    unsafe { owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ, 0, pid)) }
}

/// Returns when one of the processes has ended, or the time is up.
pub fn wait_for_any(processes: &[HANDLE], timeout: Duration) {
    // SAFETY: the call reads so many handles.
    unsafe {
        WaitForMultipleObjects(
            processes.len() as u32,
            processes.as_ptr(),
            0,
            timeout.as_millis() as u32,
        )
    };
}
