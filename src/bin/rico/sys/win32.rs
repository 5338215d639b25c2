//! The parts of the Windows API that the tool uses, under their headers' names. `.ci/layouts` holds
//! each struct and constant here against mingw's headers.

#![allow(non_camel_case_types, non_snake_case, clippy::upper_case_acronyms)]

use std::ffi::c_void;

pub type HANDLE = *mut c_void;
pub type BOOL = i32;

pub const CF_UNICODETEXT: u32 = 13;
pub const CREATE_SUSPENDED: u32 = 0x4;
pub const ENABLE_ECHO_INPUT: u32 = 0x4;
pub const ENABLE_LINE_INPUT: u32 = 0x2;
pub const ENABLE_PROCESSED_INPUT: u32 = 0x1;
pub const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 0x4;
pub const ERROR_INVALID_PARAMETER: i32 = 87;
pub const GMEM_MOVEABLE: u32 = 0x2;
pub const HWND_MESSAGE: isize = -3;
pub const INVALID_HANDLE_VALUE: isize = -1;
pub const JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
pub const JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE: u32 = 0x2000;
pub const PROCESS_QUERY_LIMITED_INFORMATION: u32 = 0x1000;
pub const PROCESS_VM_READ: u32 = 0x10;
pub const STATUS_ACCESS_VIOLATION: u32 = 0xC000_0005;
pub const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;
pub const STATUS_DLL_NOT_FOUND: u32 = 0xC000_0135;
pub const STATUS_HEAP_CORRUPTION: u32 = 0xC000_0374;
pub const STATUS_ILLEGAL_INSTRUCTION: u32 = 0xC000_001D;
pub const STATUS_INTEGER_DIVIDE_BY_ZERO: u32 = 0xC000_0094;
pub const STATUS_STACK_BUFFER_OVERRUN: u32 = 0xC000_0409;
pub const STATUS_STACK_OVERFLOW: u32 = 0xC000_00FD;
pub const SYNCHRONIZE: u32 = 0x10_0000;
pub const TH32CS_SNAPTHREAD: u32 = 0x4;
pub const THREAD_QUERY_INFORMATION: u32 = 0x40;
pub const THREAD_SUSPEND_RESUME: u32 = 0x2;
pub const WAIT_TIMEOUT: u32 = 258;

#[repr(C)]
#[allow(clippy::enum_variant_names)]
pub enum JOBOBJECTINFOCLASS {
    JobObjectBasicAccountingInformation = 1,
    JobObjectBasicProcessIdList = 3,
    JobObjectExtendedLimitInformation = 9,
}

#[repr(C)]
#[derive(Default)]
pub struct FILETIME {
    pub dwLowDateTime: u32,
    pub dwHighDateTime: u32,
}

#[repr(C)]
#[derive(Default)]
pub struct JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
    pub TotalUserTime: i64,
    pub TotalKernelTime: i64,
    pub ThisPeriodTotalUserTime: i64,
    pub ThisPeriodTotalKernelTime: i64,
    pub TotalPageFaultCount: u32,
    pub TotalProcesses: u32,
    pub ActiveProcesses: u32,
    pub TotalTerminatedProcesses: u32,
}

#[repr(C)]
#[derive(Default)]
pub struct JOBOBJECT_BASIC_LIMIT_INFORMATION {
    pub PerProcessUserTimeLimit: i64,
    pub PerJobUserTimeLimit: i64,
    pub LimitFlags: u32,
    pub MinimumWorkingSetSize: usize,
    pub MaximumWorkingSetSize: usize,
    pub ActiveProcessLimit: u32,
    pub Affinity: usize,
    pub PriorityClass: u32,
    pub SchedulingClass: u32,
}

#[repr(C)]
#[derive(Default)]
pub struct JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
    pub BasicLimitInformation: JOBOBJECT_BASIC_LIMIT_INFORMATION,
    pub IoInfo: [u64; 6],
    pub ProcessMemoryLimit: usize,
    pub JobMemoryLimit: usize,
    pub PeakProcessMemoryUsed: usize,
    pub PeakJobMemoryUsed: usize,
}

/// The list runs on past the header's one entry.
#[repr(C)]
#[derive(Default)]
pub struct JOBOBJECT_BASIC_PROCESS_ID_LIST {
    pub NumberOfAssignedProcesses: u32,
    pub NumberOfProcessIdsInList: u32,
    pub ProcessIdList: [usize; 32],
}

#[repr(C)]
#[derive(Default)]
pub struct PROCESS_MEMORY_COUNTERS {
    pub cb: u32,
    pub PageFaultCount: u32,
    pub PeakWorkingSetSize: usize,
    pub WorkingSetSize: usize,
    pub QuotaPeakPagedPoolUsage: usize,
    pub QuotaPagedPoolUsage: usize,
    pub QuotaPeakNonPagedPoolUsage: usize,
    pub QuotaNonPagedPoolUsage: usize,
    pub PagefileUsage: usize,
    pub PeakPagefileUsage: usize,
}

#[repr(C)]
#[derive(Default)]
pub struct THREADENTRY32 {
    pub dwSize: u32,
    pub cntUsage: u32,
    pub th32ThreadID: u32,
    pub th32OwnerProcessID: u32,
    pub tpBasePri: i32,
    pub tpDeltaPri: i32,
    pub dwFlags: u32,
}

#[link(name = "kernel32")]
extern "system" {
    pub fn AssignProcessToJobObject(job: HANDLE, process: HANDLE) -> BOOL;
    pub fn CreateJobObjectW(security: *const c_void, name: *const u16) -> HANDLE;
    pub fn CreatePipe(
        reader: *mut HANDLE,
        writer: *mut HANDLE,
        security: *const c_void,
        size: u32,
    ) -> BOOL;
    pub fn CreateToolhelp32Snapshot(flags: u32, process: u32) -> HANDLE;
    pub fn GetConsoleMode(console: HANDLE, mode: *mut u32) -> BOOL;
    pub fn GetCurrentProcess() -> HANDLE;
    pub fn GetThreadTimes(
        thread: HANDLE,
        created: *mut FILETIME,
        ended: *mut FILETIME,
        kernel: *mut FILETIME,
        user: *mut FILETIME,
    ) -> BOOL;
    pub fn GlobalAlloc(flags: u32, bytes: usize) -> HANDLE;
    pub fn GlobalLock(memory: HANDLE) -> *mut c_void;
    pub fn GlobalUnlock(memory: HANDLE) -> BOOL;
    pub fn K32GetProcessMemoryInfo(
        process: HANDLE,
        counters: *mut PROCESS_MEMORY_COUNTERS,
        size: u32,
    ) -> BOOL;
    pub fn OpenProcess(access: u32, is_inherited: BOOL, process: u32) -> HANDLE;
    pub fn OpenThread(access: u32, is_inherited: BOOL, thread: u32) -> HANDLE;
    pub fn QueryInformationJobObject(
        job: HANDLE,
        class: JOBOBJECTINFOCLASS,
        information: *mut c_void,
        size: u32,
        returned: *mut u32,
    ) -> BOOL;
    pub fn ResumeThread(thread: HANDLE) -> u32;
    pub fn SetConsoleMode(console: HANDLE, mode: u32) -> BOOL;
    pub fn SetInformationJobObject(
        job: HANDLE,
        class: JOBOBJECTINFOCLASS,
        information: *const c_void,
        size: u32,
    ) -> BOOL;
    pub fn TerminateJobObject(job: HANDLE, exit_code: u32) -> BOOL;
    pub fn Thread32First(snapshot: HANDLE, entry: *mut THREADENTRY32) -> BOOL;
    pub fn Thread32Next(snapshot: HANDLE, entry: *mut THREADENTRY32) -> BOOL;
    pub fn WaitForMultipleObjects(
        count: u32,
        handles: *const HANDLE,
        all: BOOL,
        milliseconds: u32,
    ) -> u32;
}

#[link(name = "user32")]
extern "system" {
    pub fn CloseClipboard() -> BOOL;
    pub fn CreateWindowExW(
        extended_style: u32,
        class: *const u16,
        title: *const u16,
        style: u32,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        parent: HANDLE,
        menu: HANDLE,
        instance: HANDLE,
        parameter: *const c_void,
    ) -> HANDLE;
    pub fn DestroyWindow(window: HANDLE) -> BOOL;
    pub fn EmptyClipboard() -> BOOL;
    pub fn OpenClipboard(owner: HANDLE) -> BOOL;
    pub fn SetClipboardData(format: u32, memory: HANDLE) -> HANDLE;
}
